#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <string>

#include "server/cache/lru.h"

namespace marbles::server {

/// Gives each client so many units a minute, which it may also spend at once. For one thread.
class RateLimiter {
 public:
  using Clock = std::chrono::steady_clock;

  /// Zero is no limit.
  explicit RateLimiter(std::int64_t per_minute) : unit_(per_minute > 0 ? window / per_minute : none) {}

  /// Spends `cost` units and gives zero, or else spends nothing and gives the time until it could.
  std::chrono::seconds spend(const std::string& client, std::int64_t cost, Clock::time_point now) {
    if (unit_ == none) return {};
    const Clock::time_point paid_off = std::max(paid_off_.find(client).value_or(now), now) + cost * unit_;
    if (paid_off > now + window) return std::chrono::ceil<std::chrono::seconds>(paid_off - now - window);
    paid_off_.keep(client, paid_off);
    return {};
  }

 private:
  static constexpr Clock::duration window = std::chrono::minutes(1);
  static constexpr Clock::duration none{};
  static constexpr std::size_t remembered_clients = 100'000;

  Clock::duration unit_;
  Lru<Clock::time_point> paid_off_{remembered_clients};  ///< When each will have its whole allowance again.
};

}  // namespace marbles::server
