#!/usr/bin/env bats
# Races with no window.

load helpers

@test "a draw can be checked with the names in any order and saved any way" {
  printf '%s\n' 'Zoë' '=1+1' '李' 'Ada' 'Ada' >names.txt
  printf '\xef\xbb\xbfAda \r\n\r\n 李\r\nAda\r\nZoe\xcc\x88\r\n=1+1' >windows.txt
  marbles race --seed draw --names names.txt --finish 80 --results one.json >printed.txt
  marbles race --seed draw --names windows.txt --finish 80 --results two.csv --json >two.json

  same "$(jq -c 'del(.standings[].line)' one.json)" "$(jq -c 'del(.standings[].line)' two.json)"
  same "$(jq -r .names_sha256 one.json)" "$(LC_ALL=C sort names.txt | sha256sum | cut -d ' ' -f 1)"
  same "$(jq -c '[.standings[].line] | sort' two.json)" '[1,3,4,5,6]'
  same "$(jq -c '[.finish_mm, .racers, .ticks == .standings[-1].finish_tick]' one.json)" '[80000,5,true]'
  grep -q "^[1-5],'=1+1,6," two.csv
  grep -q "^   1 .*  $(jq -r '.standings[0].name' one.json)$" printed.txt
}

@test "threads and SIMD change no result" {
  marbles race --seed threads --racers 1200 --seconds 4 --threads 1 --scalar --json >plain.json
  marbles race --seed threads --racers 1200 --seconds 4 --threads 8 --json >fast.json
  cmp plain.json fast.json
  same "$(jq -c '[.ticks, .on_track, (.standings | length), .names_sha256]' fast.json)" '[240,1200,1200,null]'
}

@test "a race that cannot be held says why before it starts" {
  printf 'A\0d\0a\0' >utf16.txt
  run -1 marbles race --seed s --names utf16.txt
  [[ $output == *'utf16.txt line 1'*UTF-8* ]]
  echo Ada >names.csv
  run -2 marbles race --seed s --names names.csv --results ./names.csv
  same "$(<names.csv)" Ada
  for wrong in '--racers 0' '--racers 10000' '--finish nan' '--seconds -1' '--results a.txt' '--results none/a.csv'; do
    read -ra options <<<"$wrong"
    run -2 marbles race --seed s "${options[@]}"
  done
}
