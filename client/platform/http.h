#pragma once

#include <tl/expected.hpp>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace marbles::client {

inline constexpr std::chrono::seconds longest_request{30};

struct HttpRequest {
  std::string target;                    ///< A path and its query, encoded.
  std::optional<std::string> body = {};  ///< Makes it a POST.
  std::string signature = {};            ///< Makes it a DELETE.
  std::size_t max_reply_bytes = std::size_t{1024} * 1024;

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

/// The error says why no reply came.
using HttpResult = tl::expected<HttpReply, std::string>;

}  // namespace marbles::client
