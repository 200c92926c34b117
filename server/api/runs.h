#pragma once

#include "server/api/call.h"

namespace marbles::server {

Answer post_run(const Call& call);
Answer get_run(const Call& call);
Answer get_replay(const Call& call);

}  // namespace marbles::server
