#pragma once

#include "server/api/call.h"

namespace marbles::server {

/// Takes a run off this server, if the run's own key has signed the request.
Answer delete_run(const Call& call);

}  // namespace marbles::server
