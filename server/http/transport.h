#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#include "server/http/message.h"

namespace marbles::server {

struct TransportOptions {
  std::string host;
  std::uint16_t port = 0;  ///< Zero takes any free one.
  std::size_t workers =
      1;  ///< Threads for POST requests. Others have their own, so reads never wait for these.
  std::size_t max_queued_posts = 256;  ///< More are answered with `busy`.
  std::size_t max_body_bytes = 0;
  std::uint32_t max_header_bytes = 8192;
  std::chrono::seconds deadline{30};  ///< For reading one request, idling included, or writing one response.
};

/// Called on several threads at once. It may block.
using Handler = std::function<Response(const Request&)>;

/// Serves HTTP/1.1 until SIGINT or SIGTERM, and logs its address once it listens.
void serve(const TransportOptions& options, const Handler& handler);

}  // namespace marbles::server
