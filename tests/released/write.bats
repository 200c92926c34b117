#!/usr/bin/env bats
# Writes what the programs on the PATH store, as a new folder here: `RELEASE=2 bats tests/released/write.bats`.
# Do that for each release that changes a format. A folder is never written again: e2e/released.bats opens it.

load ../e2e/helpers
load ../e2e/display

drive_by_keys() {
  start_window --server "${url:?}"
  eventually title_matches 'name$'
  xdotool type 'Ada'
  press Return 'daily-[0-9-]+$'
  stop_window
  start_window play --seed 'Straße 🌌' --server "$url"
  xdotool keydown Up
  eventually title_matches 'racing$'
  for _ in {1..25}; do xdotool keydown Left sleep 0.1 keyup Left keydown Right sleep 0.1 keyup Right; done
  xdotool keyup Up
  press Delete ' m$'
  stop_window
}

@test "write a release's data" {
  out=$BATS_TEST_DIRNAME/${RELEASE:?}
  mkdir "$out" "$out/home" "$out/refused"
  MARBLES_RATE_LIMIT=0 start_server
  drive_by_keys
  for car in $(marbles cars --json | jq -r '.[].id'); do marbles run --seed 'Straße 🌌' --car "$car" --name 'Zoë 李'; done
  marbles run --seed 'Straße 🌌' --pilot 4
  marbles run --seed hidden --inputs "${root:?}/tests/goldens/keyboard.json"
  marbles submit --server "$url"
  marbles run --seed waiting --pilot 2

  for fate in removed banned; do
    MARBLES_HOME=$fate marbles run --seed 'Straße 🌌' --pilot 1 -o "$out/refused/$fate.mrun" --json >"$fate.json"
    marbles submit "$out/refused/$fate.mrun" --server "$url"
  done
  marbles-server remove-run --db server.db "$(jq -r .id removed.json)"
  marbles-server ban --db server.db "$(jq -r .player banned.json)"
  marbles-server hide-seed --db server.db hidden

  marbles runs export -o "$out/runs"
  marbles runs --server "$url" --json | jq 'map(del(.why))' >"$out/library.json"
  echo "$url" >"$out/url"
  rules=$(jq -r '.[0].rules' "$out/library.json")
  for route in {leaderboard,bests}"?seed=Stra%C3%9Fe+%F0%9F%8C%8C&rules=$rules" "seeds?rules=$rules" runs \
    "players/$(marbles key --json | jq -r .player)?rules=$rules"; do
    curl -fs "$url/v1/$route" | jq --arg route "$route" '{($route): .}'
  done | jq -s add >"$out/answers.json"
  stop_server TERM
  cp "$MARBLES_HOME"/{library.db,player.key,settings.json} "$out/home"
  cp server.db "$out"

  start_postgres
  marbles-server copy --db server.db --to "$MARBLES_DB"
  pg_dump --no-owner "$MARBLES_DB" | grep -vE '^(--|\\(un)?restrict|$)' >"$out/server.sql"
}
