#!/usr/bin/env bats

load helpers

@test "courses and runs match their goldens (if the change is meant: ./run pin)" {
  "$BATS_TEST_DIRNAME/../goldens/print" | diff "$BATS_TEST_DIRNAME/../goldens/expected.txt" -
}

@test "a run's printed log plays the same run again, however an editor saves it" {
  first=$(marbles run --seed ' Café ' --car cork --pilot 3 -o run.mrun --json)
  same "$(marbles verify run.mrun --json | jq -c 'del(.valid)' -S)" "$(jq -cS . <<<"$first")"
  { printf '\xef\xbb\xbf' && marbles inputs run.mrun | jq . | sed 's/$/ \r/'; } >log.json
  same "$(marbles run --seed $'Cafe\xcc\x81' --car cork --inputs log.json -o again.mrun --json)" "$first"
  [[ ! -e $MARBLES_HOME/library.db ]]

  iconv -f UTF-8 -t UTF-16 log.json >wide.json
  run -1 marbles run --seed a --inputs wide.json
  [[ $output == *UTF-16* ]]
}

@test "verify tries every file" {
  marbles run --seed a -o good.mrun
  head -c 100 good.mrun >cut.mrun
  run -1 marbles verify cut.mrun missing.mrun /dev/zero good.mrun --json
  same "$(jq -sc '[.[] | .code // .valid]' <<<"$output")" '["malformed_run","unreadable","too_large",true]'
}

@test "wrong usage exits with 2 and names the cause" {
  run -2 marbles run --seed a --car tin
  [[ $output == *'the cars are: glass'* ]]
  run -2 marbles run --seed ' '
  [[ $output == *'the seed is empty'* ]]
  run -2 marbles run
  run -2 marbles run --seed a --rules 123
  run -2 marbles track --seed a --segments 0
  run -2 marbles shot --seed a --size 0x5 -o a.png
  run -2 marbles shot --seed a --at nan -o a.png
  run -2 marbles board --seed a
  run -2 marbles board --seed a --server 'not a url'
  run -2 marbles dance
}

@test "an empty value takes no flag in its place, and a leading zero is no octal" {
  run -2 marbles track --seed= --json
  [[ $output == *'the seed is empty'* ]]
  same "$(marbles track --seed a --segments 010 --json | jq .segments)" 10
}

@test "a seed or a file name in brackets arrives as it was typed" {
  for text in '[a,b]' '[[aa]]' '[]'; do
    same "$(marbles run --seed "$text" --inputs <(echo '[[9, 0, 127, 0]]') -o "$text" --json | jq -r .seed)" "$text"
    same "$(marbles verify "$text" --json | jq -r .seed)" "$text"
  done
}

@test "a port past 65535 does not wrap around" {
  run -2 timeout 10 marbles-server --listen 127.0.0.1:99999
}

@test "with no display, play says so and shot draws all the same" {
  unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
  run -1 marbles play
  [[ $output == *'no display'* ]]

  hash=$(marbles run --seed a -o run.mrun --json | jq -r .state_hash)
  same "$(marbles shot --replay run.mrun --at 900 --size 64x48 -o end.png --json | jq -r .state_hash)" "$hash"
  marbles shot --replay run.mrun --at 12 --size 321x200 -o replay.png
  marbles shot --seed a --at 12 --size 321x200 -o seed.png
  cmp replay.png seed.png
  # A blank or flat picture would pack into a few kilobytes.
  (($(wc -c <seed.png) > 40000))
}

@test "an unreachable server exits with 3 and loses nothing, and a refusal outranks it" {
  marbles run --seed a
  start_server
  stop_server TERM
  run -3 marbles submit --server "${url:?}"
  run -3 marbles board --seed a --server "$url"
  marbles run --seed b -o run.mrun
  run -1 marbles submit run.mrun missing.mrun --server "$url"

  start_server
  MARBLES_SERVER=$url marbles submit
  same "$(marbles board --seed a --server "$url" --json | jq .total)" 1
}

@test "a server whose certificate nobody vouches for gets no run" {
  openssl req -x509 -newkey ed25519 -nodes -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem
  start openssl s_server -accept 127.0.0.1:0 -key key.pem -cert cert.pem -www >tls.log
  eventually grep -q ACCEPT tls.log
  marbles run --seed a
  run -3 marbles submit --server "https://$(sed -n 's/^ACCEPT //p' tls.log)"
  [[ $output == *certificate* ]]
}
