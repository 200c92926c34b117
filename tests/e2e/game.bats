#!/usr/bin/env bats
# The game as a whole: its menus, its links, and what it keeps when it is killed.

load helpers
load display

entries() { marbles board --seed "$1" --server "${url:?}" --json | jq -c '[.entries[] | [.name, .distance_mm]]'; }
board_is() { [[ $(entries "$1") == "$2" ]]; }
downloads() { curl -fs "$1/metrics" | awk '/^marbles_requests_total.*replay/ { sum += $2 } END { print sum + 0 }'; }
clipboard() { xclip -o -selection clipboard; }
copied() { [[ $(clipboard) =~ $1 ]]; }

@test "a newcomer drives, gives a name, races the ghost, watches the replay and finds the board" {
  start_server
  start_window --server "$url"
  eventually title_matches 'daily-[0-9-]+$'
  press Down Return 'seed$'
  xdotool type 'first steps'
  press Return ' - first steps$'
  press Right Return 'garage$'
  press Return 'ready$'
  roll 1
  press Delete ' m$'
  first=$(shown_mm)
  press Return 'name$'
  board_is 'first steps' '[]'
  xdotool type 'Ada M'
  press Return ' m$'
  eventually board_is 'first steps' "[[\"Ada M\",$first]]"
  press Return 'ready, with 1 ghost$'
  roll 2.5
  press Escape 'paused$'
  press Down Down Down Return ' m$'
  second=$(shown_mm)
  ((second > first))
  press Down Return 'replay$'
  press Escape ' m$'
  eventually board_is 'first steps' "[[\"Ada M\",$second]]"
  press Right Right Return 'boards, 1 on it$'
  press Down Return 'replay$'
  xdotool key l
  eventually copied "^marbles://replay.seed=first%20steps&run=$(marbles runs --json | jq -r '.[0].id')&server=http"
  stop_window

  start_window
  eventually title_matches ' - first steps$'
  printf 'Zoë 🎲\n' | xclip -selection clipboard 3>&- &>/dev/null
  press ctrl+v ' - Zoë 🎲$'
  xdotool key Escape Return
  wait "${game_pid:?}"
}

@test "a link asks before it contacts a new server, and sends no run there" {
  start_server
  MARBLES_HOME=other marbles run --seed 'é 2' --car cork -o ghost.mrun
  id=$(marbles submit ghost.mrun --server "$url" --json | jq -r .id)
  echo '{"name": "Ada"}' | install -D /dev/stdin "$MARBLES_HOME/settings.json"
  link="marbles://play?seed=%C3%A9%202&car=steel&ghost=$id&server=$url"

  start_window "$link"
  eventually title_matches 'join another server\?$'
  press Return 'é 2 - ready$'
  stop_window
  same "$(downloads "$url")" 0

  start_window "$link"
  eventually title_matches 'join another server\?$'
  press Right Return 'é 2 - ready, with 1 ghost$'
  roll 0.5
  stop_window
  same "$(marbles runs --json | jq -c 'map([.car, .status, .why])')" '[["steel","local","no server is chosen"]]'
  same "$(entries 'é 2' | jq length)" 1

  start_window replay "$url/runs/$id"
  eventually title_matches 'é 2 - replay$'
}

@test "killed at random around the end of a run and its upload, it loses no shown result and doubles none" {
  MARBLES_RATE_LIMIT=0 start_server
  RANDOM=1
  declare -A shown
  for round in $(seq "${MARBLES_KILLS:-6}"); do
    start_window play --seed "kill $round" --name Ada --server "$url"
    roll 0.2
    # Even rounds die as the run is saved, and odd ones as its result shows and it is sent.
    xdotool key --delay 0 Delete
    while ((round % 2)) && ! shown_mm >/dev/null; do :; done
    sleep "0.0$((RANDOM % 6))$((RANDOM % 10))"
    kill -STOP "$game_pid"
    if distance=$(shown_mm); then shown[$round]=$distance; fi
    kill -KILL "$game_pid" && wait "$game_pid" || true
  done

  marbles submit --server "$url"
  for round in "${!shown[@]}"; do same "$(entries "kill $round")" "[[\"Ada\",${shown[$round]}]]"; done
  marbles runs --server "$url" --json >runs.json
  jq -e 'length == (map(.seed) | unique | length) and all(.status == "verified")' runs.json
  same "$(sqlite3 server.db 'SELECT count(*) FROM runs')" "$(jq length runs.json)"
  echo "# ${#shown[@]} results shown, $(jq length runs.json) runs kept" >&3
}

@test "a decimal comma in the locale changes nothing" {
  localedef --inputfile de_DE --charmap UTF-8 ./de_DE.UTF-8
  race=(race --seed é --finish 12.5)
  expected=$(marbles "${race[@]}")
  export LOCPATH=$PWD LC_ALL=de_DE.UTF-8
  same "$(env printf %.1f 1)" 1,0
  same "$(marbles "${race[@]}")" "$expected"
  start_window 'marbles://watch?seed=é&finish=12.5'
  eventually title_matches 'won by'
  xdotool key l
  eventually copied '&finish=12\.5$'
  stop_window

  start_window play --seed é
  roll 0.5
  press Delete ' [0-9]+\.[0-9]{3} m$'
  same "$(marbles runs --json | jq '.[0].distance_mm')" "$(shown_mm)"
}

@test "without OpenGL 3.3 it says so" {
  start_display
  MESA_GL_VERSION_OVERRIDE=2.1 run -1 marbles
  [[ $output == *'needs OpenGL 3.3'* ]]
}

@test "started as the desktop starts it, it shows a missing OpenGL or a bad link in a window" {
  start_display
  read -ra command < <(sed -n 's/^Exec=\(.*\) %u$/\1/p' "${root:?}/packaging/marbles.desktop")
  for link in 'marbles://play' 'marbles://dance' 'marbles:play'; do
    MESA_GL_VERSION_OVERRIDE=2.1 start "${command[@]}" "$link"
    eventually xdotool search --name 'Marbles cannot start' >box
    xdotool windowfocus --sync "$(<box)" key Return
    if wait "${pid:?}"; then false; fi
  done
}
