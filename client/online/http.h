#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

namespace marbles::client {

struct HttpRequest {
  std::string path;
  std::vector<std::pair<std::string, std::string>> query = {};  ///< Not encoded.
  std::optional<std::string> body = {};                         ///< Makes it a POST.
};

struct HttpReply {
  std::int64_t status = 0;
  std::string body;
};

/// Asks one server. The error says why no reply came.
using Http = std::function<tl::expected<HttpReply, std::string>(const HttpRequest&)>;

/// Speaks HTTP or verified HTTPS to `base_url`, follows no redirect, and bounds each reply in time and size.
/// Call it first on the main thread. `stop` abandons a request under way.
Http http_to(std::string base_url, std::stop_token stop = {});

}  // namespace marbles::client
