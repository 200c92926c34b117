#!/usr/bin/env bats
# The check of the layers, which ./run lint applies to the real tree, can fail.

load helpers

# Arguments: a file, and a header that it includes.
check() {
  rm -rf client server proto common
  echo "#include $2" | install -D /dev/stdin "$1"
  "${root:?}/.ci/includes.py"
}

@test "an include that points up or sideways is named" {
  check client/screens/a.cpp '"client/app/app.h"'
  run -1 check client/app/a.cpp '"client/screens/router.h"'
  same "$output" 'client/app/a.cpp may not include client/screens/router.h'
  run -1 check client/online/a.h '"client/render/gl.h"'
  run -1 check client/screens/a.cpp '"client/platform/desktop/window.h"'
  run -1 check server/store/a.cpp '"server/api/call.h"'
  run -1 check common/run/a.cpp '"proto/text/text.h"'
  run -1 check client/new/a.cpp '<vector>'
}

@test "only a host and the commands include a host's headers" {
  for header in '<SDL.h>' '<curl/curl.h>' '<oneapi/tbb/info.h>' '<thread>'; do
    check client/platform/desktop/a.cpp "$header"
    run -1 check client/session/a.cpp "$header"
  done
  run -1 check client/online/a.cpp '<SQLiteCpp/Database.h>'
}
