#!/usr/bin/env bats
# Every file that is written is whole or untouched.

load helpers

picture=(--seed s --size 320x200 --quality low)

# A file cannot grow past 1 KiB, and a write that tries fails as it does on a full disk.
cramped() (
  trap '' XFSZ
  ulimit -f 1
  marbles "$@"
)

# Each command that writes a file, to the names in a folder.
write_all() {
  marbles run --seed s -o "$1/run.mrun"
  marbles race --seed s --finish 20 --results "$1/results.json"
  marbles shot "${picture[@]}" -o "$1/shot.png"
  marbles film "${picture[@]}" --seconds 0.2 --fps 10 -o "$1/film.webm"
}

@test "a write that fails leaves the old file, and nothing else" {
  mkdir out && echo old | tee out/results.json out/results.csv out/shot.png
  run -1 cramped race --seed s --racers 99 --finish 20 --results out/results.json
  run -1 cramped race --seed s --racers 99 --finish 20 --results out/results.csv
  run -1 cramped shot "${picture[@]}" -o out/shot.png
  [[ $output == *'cannot write out/shot.png'* ]]
  same "$(cat out/*)" $'old\nold\nold'
  same "$(ls -A out)" $'results.csv\nresults.json\nshot.png'
}

@test "a run with no room anywhere leaves the old file, and says so" {
  marbles key && echo old >best.mrun
  run -1 cramped run --seed s -o best.mrun
  [[ $output == *'cannot write best.mrun'*'neither the data folder'* ]]
  same "$(<best.mrun)" old
}

@test "a run that cannot go where it should is kept in the next place, which is named" {
  run -1 --separate-stderr marbles run --seed s -o /dev/full --json
  id=$(jq -r .id <<<"$output")
  [[ ${stderr:?} == *'No space left'*'kept in the library'* ]]
  same "$(marbles runs --json | jq -r '.[].id')" "$id"

  echo 'This is no database, though it is long enough to be taken for one.' >"$MARBLES_HOME/library.db"
  run -1 marbles run --seed s
  [[ $output == *"kept in $MARBLES_HOME/unsaved/$id.mrun"* ]]
  marbles verify "$MARBLES_HOME/unsaved/$id.mrun"

  rm -r "$MARBLES_HOME/unsaved" && touch "$MARBLES_HOME/unsaved" && mkdir spare
  TMPDIR=$PWD/spare run -1 marbles run --seed s
  [[ $output == *"kept in $PWD/spare/$id.mrun"* ]]
  marbles verify "spare/$id.mrun"
}

@test "a new file follows the umask, and one that is replaced keeps its permissions and its links" {
  umask 027
  mkdir real links
  write_all real
  marbles run --seed s && marbles runs export -o exported
  same "$(stat -c %a real/* exported/* | sort -u)" 640

  for file in real/*; do echo old >"$file" && chmod 604 "$file" && ln -s "../$file" links; done
  rm real/run.mrun
  write_all links
  same "$(stat -c %a real/* | xargs)" '604 604 640 604'
  same "$(stat -c %F links/* | sort -u)" 'symbolic link'
  run -1 grep -x old real/*
}

@test "standard output and a pipe get the file and nothing else" {
  marbles run --seed s -o plain.mrun
  marbles run --seed s -o /dev/stdout >redirected.mrun
  cmp plain.mrun redirected.mrun
  marbles run --seed s -o /dev/stdout | cmp - plain.mrun
  marbles key export /dev/stdout | cmp - "$MARBLES_HOME/player.key"

  mkfifo pipe.webm
  start cp pipe.webm copy.webm
  marbles film "${picture[@]}" --seconds 0.2 --fps 10 -o pipe.webm
  [[ -p pipe.webm ]]
  wait "${pid:?}"
  ffprobe -v error copy.webm
}
