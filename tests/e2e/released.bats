#!/usr/bin/env bats
# What each release stored opens whole. Those files are never changed to make these pass.

load helpers

releases=("${root:?}"/tests/released/*/)

# Arguments: an old answer and a new one, which may have more fields.
still_has() {
  jq -ne --argjson old "$1" --argjson new "$2" '$old | [paths(type != "object") as $path | [$old, $new | getpath($path)]
    | if .[0] | type == "array" then map(length) else . end | .[0] == .[1]] | length > 0 and all' || same "$2" "$1"
}

serves_as_before() {
  start_server
  for route in $(jq -r 'keys[]' "$1/answers.json"); do
    still_has "$(jq --arg route "$route" '.[$route]' "$1/answers.json")" "$(curl -fs "${url:?}/v1/$route")"
  done
  marbles runs import "$1/runs"
  for id in $(jq -r '.[] | select(.status == "verified").id' "$1/library.json"); do
    marbles runs export "$id" -o "$id.mrun"
    curl -fs "$url/v1/runs/$id/replay" | cmp - "$id.mrun"
  done
  marbles-server reverify --db "${MARBLES_DB:-server.db}"
  same "$(status_and_code --data-binary "@$1/refused/removed.mrun" "$url/v1/runs")" '410 removed'
  same "$(status_and_code --data-binary "@$1/refused/banned.mrun" "$url/v1/runs")" '403 banned'

  IFS=$'\t' read -r id rules seed < <(jq -r '.[] | select(.driver == "human") | [.id, .rules, .seed] | @tsv' "$1/library.json")
  marbles run --rules "$rules" --seed "$seed" --inputs <(marbles inputs "$id.mrun") -o stolen.mrun
  same "$(status_and_code --data-binary @stolen.mrun "$url/v1/runs")" '409 copied_run'
  stop_server TERM
  rm ./*.mrun
}

@test "run files verify to the same results" {
  for release in "${releases[@]}"; do
    still_has "$(jq 'map(del(.played_at, .status)) | sort_by(.id)' "$release/library.json")" \
      "$(marbles verify "$release"/runs/* --json | jq -s 'sort_by(.id)')"
  done
}

@test "a library keeps its runs, key, name and outbox" {
  for release in "${releases[@]}"; do
    rm -rf "$MARBLES_HOME" runs server.db*
    cp -r "$release/home" "$MARBLES_HOME"
    still_has "$(<"$release/library.json")" "$(marbles runs --server "$(<"$release/url")" --json)"
    marbles runs export -o runs
    diff <(cat runs/*) <(cat "$release"/runs/*)

    cp "$release/server.db" .
    start_server
    same "$(marbles submit --server "$url" --json | jq -sc 'map([.seed, .outcome])')" '[["waiting","accepted"]]'
    stop_server TERM
    still_has "$(jq '.[0] | {player, name}' "$release/library.json")" "$(marbles run --seed new --json)"
  done
}

@test "a SQLite store gives the same answers, and keeps its removals, bans and owners" {
  for release in "${releases[@]}"; do
    rm -f server.db* && cp "$release/server.db" .
    serves_as_before "$release"
  done
}

@test "so does a PostgreSQL store" {
  start_postgres
  for release in "${releases[@]}"; do
    psql -q "$MARBLES_DB" -v ON_ERROR_STOP=1 -c 'DROP SCHEMA public CASCADE; CREATE SCHEMA public' -f "$release/server.sql"
    serves_as_before "$release"
  done
}
