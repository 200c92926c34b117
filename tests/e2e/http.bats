#!/usr/bin/env bats
# What only a real socket can show.

load helpers

status_and_code() { curl -s -o reply.json -w '%{http_code} ' "$@" && jq -r .code reply.json; }

# Sends raw bytes and prints the status lines of the replies.
raw() {
  local address=${url:?} connection
  address=${address#http://}
  exec {connection}<>"/dev/tcp/${address%:*}/${address##*:}"
  printf '%b' "$1" >&"$connection"
  grep -ao '^HTTP/1.1 [0-9]*' <&"$connection" | paste -sd,
  exec {connection}>&-
}

@test "oversized and cut-off uploads get their errors, and nothing is stored" {
  start_server
  marbles run --seed a -o run.mrun
  head -c 5000000 /dev/zero >big.mrun
  same "$(status_and_code --data-binary @big.mrun "${url:?}/v1/runs")" '413 too_large'
  same "$(status_and_code --data-binary @big.mrun -H 'Expect:' "$url/v1/runs")" '413 too_large'
  same "$(status_and_code --data-binary @big.mrun -H 'Transfer-Encoding: chunked' "$url/v1/runs")" '413 too_large'
  same "$(head -c -1 run.mrun | status_and_code --data-binary @- "$url/v1/runs")" '400 malformed_run'
  same "$(marbles submit big.mrun --server "$url" --json | jq -r '.outcome + " " + .code')" 'refused too_large'
  same "$(curl -s "$url/v1/leaderboard?seed=a" | jq .total)" 0
}

@test "a chunked upload that waits for 100 Continue is taken" {
  start_server
  marbles run --seed a -o run.mrun
  curl -sv --data-binary @run.mrun -H 'Transfer-Encoding: chunked' -H 'Expect: 100-continue' "$url/v1/runs" 2>trace
  same "$(grep -o '^< HTTP/1.1 [0-9]*' trace | paste -sd,)" '< HTTP/1.1 100,< HTTP/1.1 201'
}

@test "connections are kept alive, and broken framing is turned away" {
  start_server
  same "$(raw 'HEAD /healthz HTTP/1.1\r\n\r\nGET /v1/info HTTP/1.1\r\nConnection: close\r\n\r\n')" 'HTTP/1.1 200,HTTP/1.1 200'
  same "$(raw 'hello\r\n\r\n')" 'HTTP/1.1 400'
  same "$(raw 'GET /healthz HTTP/1.1\r\nContent-Length: 5\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n')" 'HTTP/1.1 400'
  same "$(curl -s "$url/healthz" | jq -r .status)" ok
}

@test "the server's id belongs to its database" {
  start_server
  first=$(curl -s "$url/v1/info" | jq -r .server_id)
  run -1 marbles-server --listen "${url#http://}" --db other.db
  [[ $output == *'cannot listen'* && $output != *"$first"* ]]
  stop_server TERM
  start_server
  same "$(curl -s "$url/v1/info" | jq -r .server_id)" "$first"
}
