#pragma once

#include <span>
#include <string_view>

#include "server/api/call.h"

namespace marbles::server {

struct Route {
  std::string_view method;
  std::string_view path;  ///< As in openapi.yaml.
  Answer (*answer)(const Call&);
};

std::span<const Route> routes();

/// The whole API. Every failure becomes a problem response.
Response handle(Store& store, const Request& request);

}  // namespace marbles::server
