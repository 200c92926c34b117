#!/usr/bin/env bats
# Carrying a player and their runs from one computer to another.

load helpers

on() { MARBLES_HOME=$1 marbles "${@:2}"; }
player_on() { on "$1" key --json | jq -r .player; }

@test "a key moves to a second computer, which loses neither its own key nor its runs" {
  on one run --seed a && on two run --seed b
  first=$(player_on one) second=$(player_on two)
  on one key export -o 'ma clé'
  same "$(stat -c %a one/player.key 'ma clé')" $'600\n600'
  run -1 on two key export 'ma clé'
  [[ $output == *'is there already'* ]]

  sed -i 's/$/\r/; 1s/^/\xEF\xBB\xBF /' 'ma clé'
  former=$(on two key import 'ma clé' --json | jq -r .former_key)
  same "$(player_on two) $(stat -c %a two/player.key "$former" | xargs)" "$first 600 600"
  same "$(on two key import 'ma clé' --json | jq .former_key)" null

  on one runs export -o moved && on two runs import moved
  start_server
  same "$(on two submit --server "${url:?}" --json | jq -r '.seed + .player')" "b$second"$'\n'"a$first"
  on two key import "$former"
  same "$(player_on two)" "$second"
  echo nonsense >bad.key
  run -1 on two key import bad.key
  same "$(player_on two)" "$second"
}

@test "runs are listed, exported under safe names, and imported once each" {
  marbles run --seed '../(x) é' --car cork
  id=$(marbles run --seed other --json | jq -r .id)
  same "$(marbles runs --json | jq -c 'map(.seed)')" '["other","../(x) é"]'
  same "$(marbles runs list --seed other --json | jq -r '.[].id')" "$id"
  marbles runs export -o all
  [[ $(echo all/*) =~ ^all/other-glass-[0-9]+m-${id:0:12}\.mrun\ all/x-e-cork-[0-9a-fm-]+\.mrun$ ]]
  marbles runs export "${id:0:8}" -o one.mrun
  cmp one.mrun all/other-*
  run -2 marbles runs export -o both.mrun
  run -1 marbles runs export ffffffffffff

  head -c 100 one.mrun >cut.mrun
  run -1 --separate-stderr on friend runs import cut.mrun missing.mrun all one.mrun --json
  same "$(jq -r '.code // .outcome' <<<"$output" | xargs)" 'malformed_run unreadable imported imported present'
  start_server
  same "$(on friend submit --server "$url" --json)" ''
}

@test "a key is exported to a file system that has no links, such as FAT" {
  # Linux answers so on FAT. Mounting a real one would take root.
  echo '#include <errno.h>
    extern "C" int link(const char*, const char*) { errno = EPERM; return -1; }' | c++ -shared -fPIC -x c++ -o no-links.so -
  on_fat() { LD_PRELOAD=$PWD/no-links.so ASAN_OPTIONS=verify_asan_link_order=0 on "$@"; }
  mkdir stick
  on_fat one key export stick/key
  run -1 on_fat two key export stick/key
  [[ $output == *'is there already'* ]]
  cmp stick/key one/player.key
  same "$(ls -A stick)" key
}

@test "a player's name loses its invisible marks, and needs something visible" {
  echo '[[1, 0, 0, 0]]' >log.json
  name_from() { marbles run --seed s --inputs log.json --name "$1" --json | jq -r .name; }
  for mark in $'\xe2\x80\x8d' $'\xc2\xad' $'\xe3\x85\xa4' $'\xe2\xa0\x80'; do
    same "$(name_from "Eve$mark")" Eve
    run -2 marbles run --seed s --inputs log.json --name "$mark"
  done
}
