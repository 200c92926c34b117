#!/usr/bin/env bats
# Builds the Dockerfile and runs it with buildah, which needs no engine and no registry. The base image is
# Debian's minimal system made on the spot, or the one in the folder MARBLES_BASE_SYSTEM, and
# micromamba's image is made of this machine's copy.

load ../e2e/helpers

export BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker STORAGE_DRIVER=vfs

builder() { buildah --root "$BATS_TEST_TMPDIR/storage" --runroot "$BATS_TEST_TMPDIR/state" "$@"; }

build_image() {
  local system=${MARBLES_BASE_SYSTEM:-system} base
  [[ -d $system ]] || debootstrap --variant=minbase bookworm "$system"
  base=$(builder from scratch)
  builder add "$base" "$system" /
  builder commit --rm "$base" docker.io/library/debian:bookworm-slim
  base=$(builder from scratch)
  builder add "$base" "$(command -v micromamba)" /bin/micromamba
  builder commit --rm "$base" docker.io/mambaorg/micromamba:2
  builder build --pull-never --tag marbles-server "${root:?}"
}

setting() { builder inspect --type image marbles-server | jq -r ".Docker.config.$1"; }

@test "the image holds the server and the game for browsers, runs as no root, is healthy, and keeps a run on its volume" {
  build_image
  container=$(builder from --pull-never marbles-server)
  [[ $(builder run "$container" id -u) != 0 ]]
  same "$(builder run "$container" sh -c 'ls /usr/local/bin; command -v g++ || true')" marbles-server
  same "$(setting 'Volumes | keys[]')" /data

  : >server.log
  start buildah --root "$PWD/storage" --runroot "$PWD/state" run --env MARBLES_LISTEN=127.0.0.1:0 \
    "$container" "$(setting 'Entrypoint[0]')" 2>server.log
  eventually grep -q 'listening on' server.log
  address=$(grep -o 'http://[^"]*' server.log)
  builder run --env "MARBLES_LISTEN=${address#http://}" "$container" sh -c "$(setting 'Healthcheck.Test[1]')"

  curl -fsS "$address/play/" | grep -q marbles-server

  marbles run --seed a -o run.mrun
  marbles submit run.mrun --server "$address"
  same "$(builder run "$container" marbles-server reverify --db /data/marbles.db)" 'runs checked: 1, failed: 0'
}
