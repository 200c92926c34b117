#pragma once

#include <tl/expected.hpp>

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

namespace marbles::client {

struct HttpRequest {
  std::string target;                    ///< A path and its query, encoded.
  std::optional<std::string> body = {};  ///< Makes it a POST.
};

struct HttpReply {
  std::int64_t status = 0;
  std::string body;
  std::chrono::seconds retry_after{0};
};

/// Asks one server. The error says why no reply came.
using Http = std::function<tl::expected<HttpReply, std::string>(const HttpRequest&)>;

/// Speaks HTTP or verified HTTPS to `base_url`, follows no redirect, and bounds each reply in time and size.
/// `stop` abandons a request under way.
Http http_to(std::string base_url, std::stop_token stop = {});

}  // namespace marbles::client
