#!/usr/bin/env bats
# The real programs, with a second edition added as docs/determinism.md says.

load ../e2e/helpers

setup_file() {
  first_only=$(command -v marbles)
  PATH=${MARBLES_BUILD:?}/second:$PATH
  read -r first second < <(marbles rules --json | jq -r 'map(.id) | join(" ")')
  export first_only first second
}

board() { curl -fs "${url:?}/v1/leaderboard?seed=both$1" | jq -c '[.rules, (.entries | map([.car, .distance_mm]))]'; }

@test "the first edition plays as before, and its stored data opens whole" {
  marbles rules
  cat "${root:?}"/tests/platform/corpus/*.log | marbles-replay | diff "$root/tests/platform/expected.txt" -
  bats "$root/tests/e2e/released.bats"
}

@test "the second has its own piece, car and solver" {
  marbles track --seed both --json | jq -e '.pieces.ripple > 0'
  marbles track --seed both --rules "$first" --json | jq -e '.pieces.ripple == null'
  marbles run --seed both --car lead
  run -2 marbles run --seed both --car lead --rules "$first"

  run -1 "$MARBLES_BUILD/half/marbles" rules --json
  same "$(jq -c 'map(.id == .computed)' <<<"$output")" '[true,false]'
}

@test "runs of both replay, verify and rank side by side" {
  start_server
  old=$("$first_only" run --seed both -o old.mrun --json)
  new=$(marbles run --seed both -o new.mrun --json)
  same "$(marbles run --seed both --rules "$first" -o again.mrun --json)" "$old"
  same "$(marbles submit old.mrun new.mrun --server "$url" --json | jq -sc 'map([.rules, .rank])')" \
    "[[\"$first\",1],[\"$second\",1]]"
  same "$(board '')" "$(jq -c '[.rules, [[.car, .distance_mm]]]' <<<"$new")"
  same "$(board "&rules=$first")" "$(jq -c '[.rules, [[.car, .distance_mm]]]' <<<"$old")"
  [[ $(jq .distance_mm <<<"$old") != $(jq .distance_mm <<<"$new") ]]

  for edition in old:"$first" new:"$second"; do
    result=${edition%:*}
    same "$(marbles audit --seed both --rules "${edition#*:}" --server "$url" --json)" '{"checked":1,"failed":0}'
    same "$(marbles shot --replay "$result.mrun" --at 900 --size 64x48 -o end.png --json | jq .state_hash)" \
      "$(jq .state_hash <<<"${!result}")"
    curl -fs "$url/runs/$(jq -r .id <<<"${!result}")" -o page.html
  done
  same "$(marbles-server reverify --db server.db)" 'runs checked: 2, failed: 0'
}

@test "a run of the second waits for a server that has only the first" {
  marbles run --seed both
  PATH=${first_only%/*}:$PATH start_server
  run -3 marbles submit --server "$url"
  [[ $output == *unknown_rules* ]]
  stop_server TERM
  start_server
  marbles submit --server "$url"
  same "$(board '' | jq '.[1] | length')" 1
}
