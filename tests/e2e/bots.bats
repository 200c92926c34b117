#!/usr/bin/env bats
# `marbles run --stdio`, and the example that uses it.

load helpers

@test "the Python example drives a good way, and the server accepts its run" {
  start_server
  result=$("${root:?}/examples/bot.py" --seed 'bots é' --car rubber --name Python -o bot.mrun)
  jq -e '.distance_mm > 800000 and .driver == "bot"' <<<"$result"
  same "$(marbles submit bot.mrun --server "${url:?}" --json | jq .distance_mm)" "$(jq .distance_mm <<<"$result")"
}

@test "a log played tick by tick is the same run, however its lines are written" {
  echo '[[70, 20, 127, 2], [30, -127, 0, 1]]' >log.json
  { printf '\xef\xbb\xbf' && jq -c '.[] | range(.[0]) as $_ | .[1:]' log.json | sed 's/.*/ & \r\n\r/'; } |
    marbles run --seed a --stdio -o bot.mrun >lines
  same "$(tail -n 1 lines)" "$(marbles run --seed a --inputs log.json -o log.mrun --json)"
  same "$(jq -sc '.[:-1] | map(.tick) == [range(101)]' lines)" true
}

@test "an observation has the marble and the rail as seen along the track" {
  yes '[127, 127, 0]' | head -n 20 | marbles run --seed a --stdio -o bot.mrun | jq -s . >seen.json
  jq -e '.[0] | .marble.position == [0, 0.1, 0] and .marble.fuel == 1 and .clock_ticks == 1800 and
    (.rail | length == 31 and .[3].position == [3, 0, 0] and .[3].half_width == 0.7 and .[3].zone == "none")' seen.json
  jq -e '.[20].marble | .velocity[0] > 1 and .position[2] > 0.1 and .supported' seen.json
}

@test "a bad line is named, and what was played before it is kept" {
  run -1 --separate-stderr marbles run --seed a --stdio <<<$'[0, 127, 0]\n\n[0, 128, 0]'
  [[ ${stderr:?} == *'line 3: throttle must be'* ]]
  same "$(marbles runs --json | jq -c 'map(.ticks)')" '[1]'

  run -1 marbles run --seed a --stdio </dev/null
  [[ $output == *'the bot gave no input'* ]]
  run -1 marbles run --seed a --stdio </dev/zero
  [[ $output == *'line 1: it is longer than 1024 bytes'* ]]
}

@test "a bot that stops listening keeps what it has played" {
  yes '[0, 127, 0]' | marbles run --seed a --stdio -o bot.mrun | head -n 100 >/dev/null
  marbles verify bot.mrun --json | jq -e '.ticks >= 99'
}
