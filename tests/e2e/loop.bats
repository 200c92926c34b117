#!/usr/bin/env bats
# Races on a seed's loop, from the command line.

load helpers

@test "a race of laps has the results of any race, and check runs it again" {
  printf '%s\n' Eve Ivo Uma Ada >names.txt
  marbles race --seed round --loop --laps 2 --names names.txt --last --results laps.json >printed.txt
  grep -q '4 racers, 2 laps' printed.txt
  same "$(jq -c '[.loop, .finish_mm / .laps]' laps.json)" "$(marbles track --seed round --loop --json | jq -c '[.hash, .length_mm]')"
  same "$(jq -c 'del(.loop, .laps) | keys' laps.json)" "$(marbles race --seed round --finish 5 --json | jq -c keys)"
  jq -e 'all(.standings[]; .finish_tick) and .winners == [.standings[-1].name]' laps.json
  marbles check laps.json

  for change in '.laps = 1' 'del(.laps)' '.laps = 100' '.loop = "0"' '.race_version = "f151936e58acf621"'; do
    jq "$change" laps.json >forged.json
    run -1 marbles check forged.json
  done
}

@test "threads and SIMD change no race on a loop" {
  race=(marbles race --seed round --loop --racers 200 --seconds 8 --json)
  same "$("${race[@]}" --threads 1 --scalar)" "$("${race[@]}" --threads 2)"
}

@test "what cannot be raced on a loop is refused before it starts" {
  for command in race watch play; do
    run -2 marbles "$command" --seed s --loop --racers 201
    [[ $output == *'a loop takes 200 marbles at most, and the race has 201'* ]]
    run -2 marbles "$command" --seed s --laps 2
    run -2 marbles "$command" --seed s --loop --laps 0
    run -2 marbles "$command" --seed s --loop --racers 2 --finish 50
  done
  run -2 marbles race --seed s --loop --race-version f151936e58acf621
  [[ $output == *'has no races on loops'* ]]
}

@test "shot shows a loop by itself, or with laps a race on it" {
  shot=(marbles shot --seed round --loop --size 64x36 --quality low --json -o shot.png)
  same "$("${shot[@]}" --at 60 | jq -c '[keys, .laps > 0]')" '[["falls","hash","laps","seed","theme","ticks"],true]'
  same "$("${shot[@]}" --laps 1 --at 2 | jq .state_hash)" "$(marbles race --seed round --loop --laps 1 --seconds 2 --json | jq .state_hash)"
}
