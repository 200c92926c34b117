# Starting programs, and waiting for them.

# Runs a command in the background and sets $pid. Whoever cleans up finds it in $started.
start() {
  "$@" 3>&- &
  pid=$!
  started+=("$pid")
}

# Retries a command for a minute or more.
eventually() {
  for _ in $(seq 600); do
    "$@" && return
    sleep 0.1
  done
  echo "never happened: $*" >&2
  return 1
}
