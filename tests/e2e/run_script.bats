#!/usr/bin/env bats
# ./run on a machine that has nothing yet. Stand-ins for the package tools install nothing.

load helpers

@test "./run asks for a Boost that will do, whatever the locale and with empty apt lists" {
  mkdir tools
  printf '#!/bin/sh\nexit 1\n' | tee tools/dpkg-query tools/cmake >tools/apt-cache
  printf '#!/bin/sh\nexec "$@"\n' >tools/sudo
  printf '#!/bin/sh\nprintf "%%s\\n" "$@" >>"%s/asked"\n' "$PWD" >tools/apt-get
  chmod +x tools/*
  cp "${root:?}/run" .
  PATH=$PWD/tools:$PATH LANGUAGE=de run -1 ./run build
  mapfile -t wanted < <(grep boost asked)
  [[ ${wanted[*]} == *libboost-url-dev* && ${wanted[*]} == *libboost-url1.81-dev* ]]
  apt-get satisfy --simulate "${wanted[@]}"
}
