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
  std::string signature = {};            ///< Makes it a DELETE.

  [[nodiscard]] std::string method() const {
    if (!signature.empty()) return "DELETE";
    return body ? "POST" : "GET";
  }
};

struct HttpReply {
  std::int64_t status = 0;
  std::string body;
  std::chrono::seconds retry_after{0};
  std::string location = {};  ///< Where a redirect leads.
};

/// Asks one server. The error says why no reply came.
using Http = std::function<tl::expected<HttpReply, std::string>(const HttpRequest&)>;

/// Speaks HTTP or verified HTTPS to `base_url`, and bounds each reply in time and size. The only redirect
/// that it follows is from http to https on the same host. `stop` abandons a request under way.
Http http_to(std::string base_url, std::stop_token stop = {});

}  // namespace marbles::client
