#pragma once

#include "server/api/call.h"

namespace marbles::server {

/// Verifies a run and stores it.
Answer post_run(const Call& call);

}  // namespace marbles::server
