#!/usr/bin/env bats

load helpers

@test "a compression bomb and a claim of four billion ticks are refused within 128 MiB" {
  ! ldd "$(command -v marbles)" | grep -q 'lib[at]san' || skip 'a sanitizer reserves terabytes'
  marbles-load bombs .
  # Threads' stacks count too.
  ulimit -d $((128 * 1024)) -s 1024
  run -1 marbles verify 54000 4000000000 --json
  same "$(jq -sc 'map(.code)' <<<"$output")" '["malformed_run","too_long"]'
  [[ $output == *'do not unpack to the 54000 ticks'* ]]

  MARBLES_THREADS=2 start_server
  same "$(status_and_code --data-binary @54000 "${url:?}/v1/runs")" '400 malformed_run'
  same "$(status_and_code --data-binary @4000000000 "$url/v1/runs")" '422 too_long'
  curl -fs "$url/readyz"
}
