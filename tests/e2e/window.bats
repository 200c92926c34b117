#!/usr/bin/env bats
# Play, Watch and Loop in a window.

load helpers
load display

start_game() { start_window play --seed 'é2e' --name Ada "$@"; }

# Drives a little, retires, and sets $distance_mm to what the result shows.
drive() {
  roll 1
  xdotool key space sleep 0.5
  press Delete ' m$'
  distance_mm=$(shown_mm)
  ((distance_mm > 0))
}

board() { marbles board --seed 'é2e' --server "${url:?}" --json | jq -c '[.entries[] | [.name, .driver, .distance_mm]]'; }
board_has_an_entry() { [[ $(board) != '[]' ]]; }

@test "a run driven offline survives a kill and is ranked once, at exactly its distance" {
  start_game
  drive
  kill -KILL "${game_pid:?}"

  start_server
  same "$(marbles submit --server "$url" --json | jq -r .outcome)" accepted
  same "$(board)" "[[\"Ada\",\"human\",$distance_mm]]"

  stop_server KILL
  start_server
  same "$(marbles submit --server "$url" --json)" ''
  same "$(board)" "[[\"Ada\",\"human\",$distance_mm]]"

  # The tap on the space bar was far shorter than a frame.
  id=$(marbles board --seed 'é2e' --server "$url" --json | jq -r '.entries[0].run_id')
  curl -sf "$url/v1/runs/$id/replay" -o run.mrun
  same "$(marbles inputs run.mrun | jq '[.[] | select(.[3] == 1)] | length')" 1
}

@test "with a server set, a personal best is sent in the background" {
  start_server
  start_game --server "$url"
  drive
  eventually board_has_an_entry
  same "$(board)" "[[\"Ada\",\"human\",$distance_mm]]"
  xdotool key Escape
  wait "$game_pid"
}

@test "play --server with no name sends under the default one, and does not save it" {
  start_server
  start_window play --seed 'é2e' --server "$url"
  drive
  eventually board_has_an_entry
  stop_window
  same "$(jq -r '.name // ""' "$MARBLES_HOME/settings.json")" ''
}

report_printed() { jq -e .pieces report.json >/dev/null 2>&1; }

# Opens inspect mode, clicks at a place in the window, and leaves the report in report.json.
inspect_at() {
  xdotool key grave
  eventually title_matches 'inspect$'
  xdotool mousemove --window "${window:?}" "$1" "$2" click 1 key c
  eventually test -s report.json
  eventually report_printed
}

@test "inspect mode reports the piece that is clicked, on the line and on a loop" {
  start_window play --seed 'é2e' >report.json
  inspect_at 640 680
  same "$(jq -c '[.mode, .seed, .rules, .pieces[0].name, .pieces[0].group]' report.json)" \
    "[\"endless\",\"é2e\",$(marbles rules --json | jq '.[-1].id'),\"straight\",\"segment 0\"]"
  stop_window

  start_window loop --seed 'é2e' --camera follow >report.json
  inspect_at 640 360
  same "$(jq -c '[.mode, has("rules"), .track, (.generator | length), (.pieces | length)]' report.json)" \
    "[\"loop\",false,$(marbles track --seed 'é2e' --loop --json | jq .hash),16,1]"
}

@test "a watched race ends as the same race with no window does, with sound, and P saves a picture" {
  printf '%s\n' 'Zoë' 'محمد' '李' >names.txt
  SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw \
    start_window watch --seed '../é2e' --names names.txt --finish 40 --results seen.json
  xdotool key c Up Up p
  eventually title_matches 'won by'
  xdotool key m Escape
  wait "$game_pid"

  marbles race --seed '../é2e' --names names.txt --finish 40 --json | cmp - seen.json
  same "$(head -qc 4 "$MARBLES_HOME"/pictures/*-marbles-e2e-watch.png | tail -c 3)" PNG
  same "$(jq -c '[.quality, .muted]' "$MARBLES_HOME/settings.json")" '["low",true]'
  (($(tr -d '\0' <sound.raw | wc -c) > 10000))
}

@test "Esc asks before it ends a draw, and a draw that is ended leaves a finished one's results alone" {
  printf '%s\n' Eve Ivo >names.txt
  marbles race --seed s --names names.txt --finish 20 --results draw.json
  cp draw.json before.json
  start_window watch --names names.txt --finish 5000 --results draw.json 2>said
  press Escape 'end this race'
  press Escape 'watch$'
  shown=$(title)
  press Escape 'end this race'
  xdotool key Return
  wait "$game_pid"

  cmp draw.json before.json
  grep -q 'draw.unfinished.json' said
  same "$shown" "Marbles - $(jq -r .seed draw.unfinished.json) - watch"
}
