#!/usr/bin/env bats
# The core alone, built in other ways, must agree with the server to the bit.

load helpers

# Arguments: a CMake preset, and then whatever it takes to run that preset's programs.
agrees_with_the_server() {
  local source=$BATS_TEST_DIRNAME/../.. build=${MARBLES_BUILD:?}/$1
  cmake -S "$source" -B "$build" --preset "$1"
  cmake --build "$build"
  shift

  start_server
  marbles run --seed 'Straße 🌌' --car rubber -o clean.mrun
  marbles run --seed 'Straße 🌌' --car rubber --inputs "$source/tests/goldens/keyboard.json" -o wild.mrun
  for file in clean.mrun wild.mrun; do
    same "$(marbles inputs "$file" | "$@" "$build/bin/marbles-replay" 'Straße 🌌' rubber)" \
      "$(marbles submit "$file" --server "${url:?}" --json | jq -r '.rules + " " + .state_hash')"
  done
}

@test "clang gives the server's hashes" {
  agrees_with_the_server core-clang
}

@test "ARM64 gives the server's hashes" {
  agrees_with_the_server core-arm64 qemu-aarch64
}
