#!/usr/bin/env bats
# What was acknowledged is kept, once. .ci/full runs these with MARBLES_KILLS=50.
# shellcheck disable=SC2030,SC2031  # Each test sets its own variables.

load helpers

kills=${MARBLES_KILLS:-5}
export MARBLES_RATE_LIMIT=0

# Sends files at once, each to the next of $urls, and adds "STATUS FILE" lines to `answers` as they come.
send() {
  local file turn=0
  for file; do
    ((turn == 0)) || echo next
    echo "url=${urls[turn++ % ${#urls[@]}]}/v1/runs"
    printf 'data-binary=@%s\noutput=/dev/null\nsilent\nwrite-out="%%{stderr}%%{http_code} %s\\n"\n' "$file" "$file"
  done >requests
  curl --no-progress-meter --parallel --parallel-immediate --parallel-max 32 --config requests 2>>answers || true
}

acknowledged() { sed -n 's|^20[01] runs/||p' answers | sort -u; }

# A run that was acknowledged is never sent again, since that would hide its loss.
unacknowledged() { find runs -type f -printf '%f\n' | sort | comm -23 - <(acknowledged) | sed 's|^|runs/|'; }

# Starts sending, and returns when a few more runs are acknowledged and many are still on their way.
start_sending() {
  local files wanted=$(($(grep -c '^201' answers) + 1 + RANDOM % 12))
  mapfile -t files < <(unacknowledged | sed -n 1,120p)
  start send "${files[@]}"
  sender=${pid:?}
  while (($(grep -c '^201' answers) < wanted)) && kill -0 "$sender" 2>/dev/null; do :; done
}

stored() {
  local cursor='' page
  while page=$(curl -fs "${url:?}/v1/runs?limit=200&after=$cursor") && jq -er '.runs[].id' <<<"$page"; do
    cursor=$(jq -r .next <<<"$page")
  done | sort
}

boards() { for seed in 0 1 2; do curl -fs "$url/v1/leaderboard?seed=seed+$seed&limit=200"; done; }

check_all_is_kept() {
  grep -q '^000' answers # Or else no kill has interrupted anything.
  stored >stored.txt
  [[ -n $(acknowledged) ]]
  same "$(acknowledged | comm -23 - stored.txt)" ''
  same "$(uniq -d stored.txt)$(grep '^201' answers | sort | uniq -d)" ''
  same "$(boards | jq -s 'map(.total) | add')" "$(wc -l <stored.txt)"
  marbles-server reverify --db "${MARBLES_DB:-server.db}"
  echo "# $(acknowledged | wc -l) acknowledged, $(grep -c '^000' answers) cut off, $(wc -l <stored.txt) stored" >&3
}

start_replicas() {
  start_server
  urls=("$url")
  start_server
  urls+=("$url")
}

@test "a server that is killed under load has every run that it acknowledged, once" {
  marbles-load runs runs $((120 * kills)) 600 3
  : >answers
  for _ in $(seq "$kills"); do
    start_server
    urls=("$url")
    start_sending
    stop_server KILL
    wait "$sender"
  done
  start_server
  check_all_is_kept
}

@test "so have two replicas, while one is killed and PostgreSQL crashes" {
  marbles-load runs runs $((120 * kills)) 600 3
  : >answers
  start_postgres
  start_replicas
  for round in $(seq "$kills"); do
    start_sending
    stop_server KILL
    if ((round % 2 == 0)); then stop_postgres && start_postgres; fi
    wait "$sender"
    start_server
    urls[1]=$url
  done
  url=${urls[0]}
  check_all_is_kept
}

@test "one run sent 32 times at once is created once, by one server or by two replicas" {
  marbles-load runs runs 1 3000 1
  mapfile -t copies < <(for _ in $(seq 32); do echo runs/*; done)
  race() {
    : >answers
    send "${copies[@]}"
    same "$(cut -c 1-3 answers | sort | uniq -c | xargs) $(stored | wc -l)" '31 200 1 201 1'
  }
  start_server
  urls=("$url")
  race
  start_postgres
  start_replicas
  race
}

@test "without PostgreSQL a replica is alive but not ready, and it recovers by itself" {
  marbles run --seed a -o run.mrun
  start_postgres
  start_server
  stop_postgres
  same "$(status_and_code "$url/readyz"), $(status_and_code "$url/healthz")" '503 storage_failed, 200 null'
  run -3 marbles submit run.mrun --server "$url"
  start_postgres
  curl -fs "$url/readyz"
  stop_postgres && start_postgres
  marbles submit run.mrun --server "$url"
}

@test "a store that cannot grow gives 503 and still serves, and takes runs again when it can" {
  marbles run --seed a -o a.mrun
  marbles run --seed b -o b.mrun
  start_server
  marbles submit a.mrun --server "$url"
  prlimit --pid "${server_pid:?}" --fsize="$(wc -c <server.db-wal):"
  same "$(status_and_code --data-binary @b.mrun "$url/v1/runs")" '503 storage_failed'
  same "$(stored | wc -l)" 1
  prlimit --pid "$server_pid" --fsize=unlimited:
  same "$(status_and_code --data-binary @b.mrun "$url/v1/runs")" '201 null'
}

@test "a backup taken under load restores, and boards survive a move to PostgreSQL and back" {
  marbles-load runs runs 120 600 3
  : >answers
  start_server
  urls=("$url")
  start_sending
  acknowledged >before.txt
  marbles-server backup --db server.db -o busy.db
  wait "$sender"
  expected=$(boards && curl -fs "$url/v1/info")
  marbles-server backup --db server.db -o 'at rest.db'

  MARBLES_DB=busy.db start_server
  same "$(stored | comm -13 - before.txt)" ''
  same "$(boards | jq -s 'map(.total) | add')" "$(stored | wc -l)"

  start_postgres
  marbles-server copy --db 'at rest.db' --to "$MARBLES_DB"
  marbles-server backup -o back.db
  for store in 'at rest.db' "$MARBLES_DB" back.db; do
    MARBLES_DB=$store start_server
    same "$(boards && curl -fs "$url/v1/info")" "$expected"
  done
}

@test "a file from a newer release is refused, and keeps every byte" {
  start_server
  stop_server TERM
  sqlite3 server.db 'PRAGMA user_version = 99'
  cp server.db newer.db
  run -1 timeout 60 marbles-server --listen 127.0.0.1:0 --db server.db
  [[ $output == *'a newer release'* ]]
  cmp server.db newer.db
}
