#pragma once

#include <cstdint>

namespace marbles::server {

inline constexpr std::int64_t mebibyte = std::int64_t{1024} * 1024;

/// What one address may do. Zero lifts a limit.
struct Allowance {
  /// Lifting the rate lifts all limits.
  Allowance(std::int64_t rate, std::int64_t bytes = 64 * mebibyte)
      : submissions_per_minute(rate), stored_bytes_per_day(rate == 0 ? 0 : bytes) {}

  std::int64_t submissions_per_minute;
  std::int64_t stored_bytes_per_day;
};

}  // namespace marbles::server
