#!/usr/bin/env bats
# A store that is full, frozen or locked, or behind a pooler. curl's time limits only keep a failure from hanging.
# shellcheck disable=SC2030,SC2031  # Each test sets its own variables.

load helpers

export MARBLES_RATE_LIMIT=0

post() { status_and_code -m 60 --data-binary "@$1" "${url:?}/v1/runs"; }

total() { curl -fs -m 60 "$url/v1/leaderboard?seed=$1" | jq .total; }

# Makes a.mrun and b.mrun, and starts a server that has the first.
start_with_a_run() {
  marbles run --seed a -o a.mrun
  marbles run --seed b -o b.mrun
  start_server
  same "$(post a.mrun)" '201 null'
}

# Asks for a path so many times at once, with {} as the number, and counts the statuses.
at_once() {
  seq "$1" | xargs -P "$1" -I {} curl -s -m 60 -o /dev/null -w '%{http_code}\n' "${@:3}" "$url$2" | sort | uniq -c | xargs
}

# The store must hold a.mrun.
serves_without_room() {
  start_server_without_room "$1"
  eventually is_read_only "$url"
  same "$(status_and_code "$url/readyz?writes"), $(post b.mrun)" '503 storage_failed, 503 storage_failed'
  same "$(total a) $(at_once 20 '/v1/leaderboard?seed={}')" '1 20 200'

  prlimit --pid "${server_pid:?}" --fsize=unlimited:
  eventually is_ready "$url"
  same "$(post b.mrun) $(total a) $(total b)" '201 null 1 1'
  same "$(sqlite3 "$1" 'PRAGMA journal_mode' 'PRAGMA integrity_check' | xargs)" 'wal ok'
}

@test "with no room a server starts, reads, says that it cannot write, and recovers" {
  start_with_a_run
  stop_server TERM
  serves_without_room server.db
}

@test "so does one that was killed with runs in its log" {
  start_with_a_run
  stop_server KILL
  serves_without_room server.db
}

@test "so does one on a restored backup" {
  start_with_a_run
  marbles-server backup --db server.db -o '100% of it?.db'
  serves_without_room '100% of it?.db'
}

@test "readiness notices a lack of room before any run is refused, and changes nothing" {
  start_with_a_run
  before=$(sqlite3 server.db .dump)
  is_ready "$url"
  prlimit --pid "${server_pid:?}" --fsize="$(wc -c <server.db-wal):"
  eventually is_read_only "$url"
  prlimit --pid "$server_pid" --fsize=unlimited:
  eventually is_ready "$url"
  same "$(sqlite3 server.db .dump)" "$before"
}

@test "a PostgreSQL that takes no writes is served, and readiness says so" {
  start_postgres
  start_with_a_run
  set_read_only() { psql -q "$MARBLES_DB" -c "ALTER SYSTEM SET default_transaction_read_only = $1" -c 'SELECT pg_reload_conf()'; }
  set_read_only on
  start_server
  eventually is_read_only "$url"
  same "$(total a) $(post b.mrun)" '1 503 storage_failed'
  set_read_only off
  eventually is_ready "$url"
  same "$(post b.mrun)" '201 null'
  same "$(marbles-server reverify)" 'runs checked: 2, failed: 0'
}

@test "a stuck process that holds SQLite's turn gives 503 to writes alone" {
  start_with_a_run
  exec {lock}<server.db-lock
  flock "$lock"
  same "$(at_once 40 /v1/runs --data-binary @b.mrun)" '40 503'
  eventually is_read_only "$url"
  same "$(total a)" 1
  flock -u "$lock"
  same "$(post b.mrun)" '201 null'
}

@test "a frozen PostgreSQL gives 503 to all who wait, holds up no shutdown or command, and is used again" {
  start_postgres
  start_with_a_run
  first=$url
  start_server
  mapfile -t frozen < <(echo "${postgres_pid:?}" && pgrep -P "$postgres_pid")
  kill -STOP "${frozen[@]}"
  # Nothing here may fail before PostgreSQL is woken, since a frozen one does not end.
  at_once 60 '/v1/leaderboard?seed={}' >reads.txt &
  waiting=($!)
  at_once 30 '/board?seed={}' >pages.txt &
  waiting+=($!)
  at_once 40 /v1/runs --data-binary @b.mrun >runs.txt &
  waiting+=($!)
  url=$first at_once 1 /readyz >ready.txt &
  waiting+=($!)
  timeout 60 marbles-server backup -o backup.db 2>command.txt || true
  wait "${waiting[@]}" || true
  kill -TERM "$server_pid"
  timeout 60 tail --pid "$server_pid" -f /dev/null && ended=yes
  kill -CONT "${frozen[@]}"

  same "$(cat reads.txt pages.txt runs.txt ready.txt | xargs) ${ended:-no}" '60 503 30 503 40 503 1 503 yes'
  grep -q 'PostgreSQL' command.txt
  url=$first
  same "$(post b.mrun) $(total a)" '201 null 1'
}

count_sessions() { psql -At "$MARBLES_DB" -c "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'marbles-server' $1"; }

sessions_are() { [[ $(count_sessions "${2:-}") == "$1" ]]; }

@test "a replica takes six connections and one for each thread, and leaves none waiting for a lock" {
  start_postgres
  MARBLES_THREADS=3 start_with_a_run
  mkfifo statements
  start psql -q "$MARBLES_DB" -f statements
  exec {locker}>statements
  printf '%s\n' 'BEGIN; LOCK removed_runs, boards; SELECT 1 \g locked' >&"$locker"
  eventually test -s locked
  start at_once 20 '/v1/leaderboard?seed={}' >reads.txt
  waiting=("${pid:?}")
  start at_once 5 '/board?seed={}' >pages.txt
  waiting+=("$pid")
  start at_once 10 /v1/runs --data-binary @b.mrun >runs.txt
  waiting+=("$pid")
  # The ninth is that of /readyz.
  eventually sessions_are 8
  wait "${waiting[@]}"
  same "$(cat reads.txt pages.txt runs.txt | xargs)" '20 503 5 503 10 503'
  eventually sessions_are 0 "AND wait_event_type = 'Lock'"
  exec {locker}>&-
}

@test "two replicas and the commands work behind PgBouncer in transaction mode, and leave nothing in a session" {
  start_postgres
  cat >"${postgres_folder:?}/pgbouncer.ini" <<EOF
[databases]
postgres = host=$postgres_folder user=marbles
[pgbouncer]
unix_socket_dir = $postgres_folder
auth_type = any
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
EOF
  as_user=()
  ((EUID != 0)) || as_user=(-u nobody)
  PATH=$PATH:/usr/sbin start pgbouncer -q "${as_user[@]}" "$postgres_folder/pgbouncer.ini"
  export MARBLES_DB="host=$postgres_folder port=6432 user=marbles dbname=postgres"
  eventually pg_isready -qd "$MARBLES_DB"
  start_with_a_run
  start_server
  same "$(at_once 40 '/v1/leaderboard?seed=a&limit={}')" '40 200'
  same "$(at_once 10 /v1/runs --data-binary @b.mrun)" '9 200 1 201'
  is_ready "$url"
  marbles-server hide-seed a
  same "$(marbles-server backup -o backup.db)" 'runs backed up: 2'
  for _ in 1 2; do
    same "$(psql -At "$MARBLES_DB" -c "SELECT current_setting('lock_timeout'), count(*) FROM pg_prepared_statements")" '0|0'
  done
}
