#!/usr/bin/env bats
# The README's promises, in a bare Debian 12 system that has only what they install. It is made on the spot,
# or copied from the folder MARBLES_BASE_SYSTEM. The clone is of the last commit.

load ../e2e/helpers

make_system() {
  if [[ -n ${MARBLES_BASE_SYSTEM:-} ]]; then
    cp -a "$MARBLES_BASE_SYSTEM" system
  else
    debootstrap --variant=minbase bookworm system
  fi
  cp /etc/hosts system/etc/
  printf '#!/bin/sh\nexit 101\n' | install /dev/stdin system/usr/sbin/policy-rc.d # No package starts a service.
}

# Runs a script there. Its mounts and processes end with it.
inside() {
  # shellcheck disable=SC2016  # The inner shell expands it.
  unshare --mount --pid --fork --kill-child sh -c 'mount --rbind /dev system/dev && mount -t proc proc system/proc &&
    chroot system env -i HOME=/root PATH=/usr/local/bin:/usr/bin:/usr/sbin bash -euxc "$0"' "$1" 3>&-
}

plays_submits_and_serves() {
  # shellcheck disable=SC2016  # The inner shell expands it.
  inside 'cd; marbles-server --listen 127.0.0.1:0 2>log &
    for _ in {1..100}; do grep -q listening log || sleep 0.1; done
    export MARBLES_SERVER=$(grep -o "http://[^\"]*" log)
    marbles run --seed bare --name Bare
    marbles submit
    marbles board --seed bare | grep Bare
    marbles shot --seed bare --at 5 -o shot.png
    SDL_VIDEODRIVER=offscreen timeout --preserve-status 5 marbles play'
  (($(wc -c <system/root/shot.png) > 100000))
}

@test "apt installs the packages, which play, submit and serve, and removes them again" {
  make_system
  cpack --config "${root:?}/build/CPackConfig.cmake" -B system/packages
  inside 'apt-get update; DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends /packages/*.deb; id marbles'
  plays_submits_and_serves
  inside 'apt-get purge -y marbles marbles-server libmarbles-dev; test ! -e /usr/bin/marbles'
}

@test "in a fresh clone, ./run installs only what the game needs, cmake --install works, and ./run test passes" {
  make_system
  git clone "file://$root" system/marbles
  inside '/marbles/run' | tee board.txt
  grep Autopilot board.txt
  run ! grep -E '^Package: (libgtest-dev|clang-19|chromium|postgresql|xvfb|ffmpeg|bats|qemu-user)$' system/var/lib/dpkg/status

  inside 'cmake --install /marbles/build; mv /marbles /away'
  plays_submits_and_serves
  inside 'xargs rm </away/build/install_manifest.txt; mv /away /marbles; /marbles/run test'
}
