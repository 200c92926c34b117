# Each test gets its own data folder and its own server, on a free loopback port.
bats_require_minimum_version 1.5.0

setup() {
  cd "$BATS_TEST_TMPDIR" || return
  export MARBLES_HOME="$BATS_TEST_TMPDIR/données de jeu"
  unset MARBLES_SERVER MARBLES_NAME
  started=()
}

teardown() {
  for pid in "${started[@]}"; do
    kill "$pid" 2>/dev/null || true
    wait "$pid" 2>/dev/null || true
  done
}

# Runs a command in the background until the test ends, and sets $pid.
start() {
  "$@" 3>&- &
  pid=$!
  started+=("$pid")
}

# Retries a command for up to a minute.
eventually() {
  for _ in $(seq 600); do
    "$@" && return
    sleep 0.1
  done
  echo "never happened: $*" >&2
  return 1
}

# Sets $url and $server_pid.
start_server() {
  : >server.log
  start marbles-server --listen 127.0.0.1:0 --db server.db 2>server.log
  server_pid=$pid
  eventually grep -q 'listening on' server.log
  url=$(grep -o 'http://.*' server.log)
  export url
}

stop_server() {
  kill -"$1" "$server_pid"
  wait "$server_pid" || [[ $1 == KILL ]]
}

same() {
  [[ $1 == "$2" ]] && return
  printf 'got:      %s\nexpected: %s\n' "$1" "$2" >&2
  return 1
}
