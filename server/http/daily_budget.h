#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>

#include "server/cache/lru.h"

namespace marbles::server {

/// Gives each client so many bytes for a day, which begins when it first spends some. Any thread may call it.
class DailyBudget {
 public:
  using Clock = std::chrono::steady_clock;

  /// Zero is no limit.
  explicit DailyBudget(std::int64_t bytes) : bytes_(bytes) {}

  /// If the client has anything left, spends `bytes` and gives zero. Else it gives the rest of its day.
  std::chrono::seconds spend(const std::string& client, std::int64_t bytes, Clock::time_point now) {
    if (bytes_ == 0) return {};
    const std::scoped_lock lock(mutex_);
    Day day = days_.find(client).value_or(Day{});
    if (day.spent == 0 || now >= day.end) day = {0, now + std::chrono::hours(24)};
    if (day.spent >= bytes_) return std::chrono::ceil<std::chrono::seconds>(day.end - now);
    if (bytes > 0) days_.keep(client, {day.spent + bytes, day.end});
    return {};
  }

  void refund(const std::string& client, std::int64_t bytes) {
    const std::scoped_lock lock(mutex_);
    if (const std::optional<Day> day = days_.find(client))
      days_.keep(client, {std::max<std::int64_t>(day->spent - bytes, 0), day->end});
  }

 private:
  struct Day {
    std::int64_t spent = 0;
    Clock::time_point end;
  };

  static constexpr std::size_t remembered_clients = 100'000;

  std::int64_t bytes_;
  std::mutex mutex_;
  Lru<Day> days_{remembered_clients};
};

}  // namespace marbles::server
