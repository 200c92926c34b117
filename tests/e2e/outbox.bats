#!/usr/bin/env bats
# The library and a real server come to agree, whatever has happened to either.

load helpers
load display

play() { marbles run --seed "$1" --inputs <(echo "[[$2, 0, 127, 0]]") --json | jq -r .id; }
submit() { marbles submit --server "${url:?}" "$@"; }
boards() { for seed; do marbles board --seed "$seed" --server "$url" --json | jq -c '[.entries[].run_id]'; done; }
statuses() { marbles runs --server "$url" --json | jq -r 'map(.status) | reverse | join(" ")'; }
board_is() { [[ $(boards "$1") == "$2" ]]; }

restore() {
  stop_server TERM
  rm server.db* && cp backup.db server.db
  listen_port=${url##*:} start_server
}

@test "after a restore one submit brings the boards back, and a reader of the feed misses nothing" {
  start_server
  play a 100 && submit
  marbles-server backup --db server.db -o backup.db
  play a 200 && play b 100 && play c 100 && submit
  before=$(boards a b c)
  cursor=$(curl -fs "$url/v1/runs" | jq -r .next)

  restore
  MARBLES_HOME=other play d 100 >new.id
  MARBLES_HOME=other submit
  submit
  same "$(boards a b c)" "$before"
  same "$(curl -fs "$url/v1/runs?after=$cursor" | jq -r '.runs[0].id')" "$(<new.id)"
}

@test "one submit restores more bests than the rate limit lets through at once" {
  for seed in $(seq 33); do play "$seed" 10; done
  MARBLES_RATE_LIMIT=30 start_server
  same "$(submit --json | jq -r .outcome | uniq -c | xargs)" '33 accepted'
}

@test "one start of the game puts a restore and a removal right, and sends no other earlier run" {
  start_server
  marbles-server backup --db server.db -o backup.db
  lesser=$(play a 100) best=$(play a 200) lost=$(play b 100)
  submit
  play private 100
  restore
  marbles runs export "$best" -o best.mrun && submit best.mrun
  marbles-server remove-run --db server.db "$best"
  start_window play --seed other --server "$url"
  eventually board_is a "[\"$lesser\"]"
  eventually board_is b "[\"$lost\"]"
  stop_window
  same "$(boards private)" '[]'
}

@test "withdraw takes a run off for good, waits for a server that is away, and refuses another's run" {
  start_server
  first=$(play a 100) second=$(play b 100)
  theirs=$(MARBLES_HOME=other play a 90)
  submit && MARBLES_HOME=other submit
  same "$(marbles withdraw "${first:0:12}" --server "$url" --json)" "{\"id\":\"$first\",\"outcome\":\"withdrawn\"}"
  marbles withdraw "$first" --server "$url"
  run -1 marbles withdraw "$theirs" nonsense --server "$url" --json
  same "$(jq -r .outcome <<<"$output" | xargs)" 'refused refused'

  stop_server TERM
  run -3 marbles withdraw "$second" --server "$url" --json
  same "$(jq -r .outcome <<<"$output")" waiting
  start marbles-server --listen "${url#http://}" --db server.db 2>again.log
  eventually curl -fs "$url/readyz"
  same "$(submit --json)" ''
  same "$(boards a b)" "[\"$theirs\"]"$'\n[]'
  same "$(statuses)" 'withdrawn withdrawn'

  same "$(marbles runs delete "${first:0:8}" --json | jq -r .id)" "$first"
  same "$(marbles runs --json | jq -r '.[].id')" "$second"
}

@test "a proxy is never asked for this computer, and host:port is an address" {
  start_server
  play a 100
  dead=$url
  stop_server TERM
  start_server
  http_proxy=$dead ALL_PROXY=$dead no_proxy='' NO_PROXY='' marbles submit --server "${url#http://}"
}

@test "a redirect to https on the same host is followed, with its certificate checked" {
  openssl req -x509 -newkey ed25519 -nodes -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem
  start openssl s_server -accept 127.0.0.1:0 -key key.pem -cert cert.pem -www >tls.log
  eventually grep -q ACCEPT tls.log
  start python3 -uc 'import http.server as h, sys
class Moved(h.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(301)
        self.send_header("Location", sys.argv[1] + self.path)
        self.end_headers()
server = h.HTTPServer(("127.0.0.1", 0), Moved)
print(server.server_port)
server.serve_forever()' "https://$(sed -n 's/^ACCEPT //p' tls.log)" >port
  eventually test -s port
  run -3 marbles board --seed a --server "http://127.0.0.1:$(<port)"
  [[ $output == *certificate* ]]
}
