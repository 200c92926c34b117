# Each test gets its own data folder and its own server, on a free loopback port.
bats_require_minimum_version 1.5.0
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=tests/e2e/processes.bash
source "$root/tests/e2e/processes.bash"

setup() {
  cd "$BATS_TEST_TMPDIR" || return
  export MARBLES_HOME="$BATS_TEST_TMPDIR/données de jeu"
  unset MARBLES_SERVER MARBLES_NAME MARBLES_DB
  started=()
}

teardown() {
  [[ -z ${session:-} ]] || curl -s -X DELETE "$session" # A browser outlives its driver.
  ((${#started[@]} > 0)) || return 0
  kill "${started[@]}" 2>/dev/null || true
  wait "${started[@]}" 2>/dev/null || true
  rm -rf "${postgres_folder:-}"
}

# Sets $url, $server_pid and $log. Options come from MARBLES_ variables, and the port from $listen_port if set.
start_server() {
  log=server-${#started[@]}.log
  : >"$log"
  MARBLES_DB=${MARBLES_DB:-server.db} start marbles-server --listen "127.0.0.1:${listen_port:-0}" 2>"$log"
  server_pid=$pid
  eventually grep -q 'listening on' "$log"
  url=$(grep -o 'http://[^"]*' "$log")
  export url
}

# The same on a given SQLite file, for a server that can put no byte in any file.
start_server_without_room() {
  log=server-${#started[@]}.log
  : >"$log"
  start prlimit --fsize=0: marbles-server --listen 127.0.0.1:0 --db "$1" 2> >(exec cat >"$log" 3>&-)
  server_pid=$pid
  eventually grep -q 'listening on\|cannot serve' "$log"
  url=$(grep -o 'http://[^"]*' "$log")
}

# Starts this test's PostgreSQL, or starts it again, and points MARBLES_DB at it. Sets $postgres_pid.
start_postgres() {
  # The test's own folder is closed to other users, and its name is too long for a socket.
  : "${postgres_folder:=$(mktemp -d)}"
  start "$root/tests/server/postgres" "$postgres_folder"
  postgres_pid=$pid
  export MARBLES_DB="postgresql:///postgres?host=$postgres_folder&user=marbles"
  eventually pg_isready -qd "$MARBLES_DB"
}

stop_postgres() {
  kill -QUIT "$postgres_pid"
  wait "$postgres_pid"
}

header() { curl -s -o /dev/null -w "%header{$1}" "${@:2}"; }

status_and_code() { curl -s -o reply.json -w '%{http_code} ' "$@" && jq -r .code reply.json; }

stop_server() {
  kill -"$1" "$server_pid"
  wait "$server_pid" || [[ $1 == KILL ]]
}

same() {
  [[ $1 == "$2" ]] && return
  printf 'got:      %s\nexpected: %s\n' "$1" "$2" >&2
  return 1
}

# Prints what /readyz says of writes, after its status.
readiness() { curl -s -m 60 -o reply.json -w '%{http_code} ' "$1/readyz" && jq -r '"\(.status) \(.writes)"' reply.json; }

is_ready() { [[ $(readiness "$1") == '200 ok true' ]]; }

is_read_only() { [[ $(readiness "$1") == '200 read_only false' ]]; }
