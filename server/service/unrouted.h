#pragma once

#include <string>

#include "server/api/site.h"
#include "server/http/message.h"

namespace marbles::server {

/// The answer to a request that no endpoint takes. `allowed` are the methods that its path does take.
Response unrouted(const Site& site, const Request& request, const std::string& allowed);

}  // namespace marbles::server
