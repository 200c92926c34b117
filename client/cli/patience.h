#pragma once

#include <chrono>
#include <thread>

#include "client/online/http.h"
#include "proto/refusal.h"

namespace marbles::client {

/// A large board or library takes more requests than a server allows at once, and its allowance comes back by
/// the second. A longer wait is left to the user.
inline Http waiting_out_rate_limits(Http http) {
  return [http = std::move(http)](const HttpRequest& request) {
    constexpr std::chrono::seconds longest{5};
    auto reply = http(request);
    for (int waits = 0; waits < 10 && reply && reply->status == proto::code::rate_limited.status &&
                        reply->retry_after <= longest;
         ++waits) {
      std::this_thread::sleep_for(std::max(reply->retry_after, std::chrono::seconds(1)));
      reply = http(request);
    }
    return reply;
  };
}

}  // namespace marbles::client
