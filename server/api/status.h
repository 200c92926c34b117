#pragma once

#include "server/api/call.h"

// Routes about the server itself.

namespace marbles::server {

Answer get_info(const Call& call);
Answer get_health(const Call& call);
Answer get_readiness(const Call& call);
Answer get_metrics(const Call& call);
Answer get_openapi(const Call& call);

}  // namespace marbles::server
