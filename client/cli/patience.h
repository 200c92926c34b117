#pragma once

#include <thread>

#include "client/online/api.h"
#include "client/platform/desktop/desktop_host.h"

namespace marbles::client {

/// For a command. A large board or library takes more requests than a server allows at once, and its
/// allowance comes back by the second. A longer wait is left to the user.
inline Task<HttpResult> ask_patiently(Http http, HttpRequest request) {
  constexpr std::chrono::seconds longest{5};
  for (int waits = 0;; ++waits) {
    Task asking = http(request);
    const HttpResult reply = co_await asking;
    if (waits == 10 || !reply || reply->status != proto::code::rate_limited.status ||
        reply->retry_after > longest)
      co_return reply;
    std::this_thread::sleep_for(std::max(reply->retry_after, std::chrono::seconds(1)));
  }
}

inline Http patient_http_to(Host& host, const std::string& server_url) {
  return std::bind_front(ask_patiently, http_to(host, server_url));
}

}  // namespace marbles::client
