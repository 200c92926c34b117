#pragma once

#include <string_view>

namespace marbles::server {

/// A file of `server/web/assets` or `packaging/art`, or openapi.yaml, as it was at build time. It must exist.
std::string_view embedded(std::string_view name);

}  // namespace marbles::server
