#pragma once

#include <fmt/chrono.h>

#include <ctime>
#include <string>

namespace marbles::proto {

/// `daily-YYYY-MM-DD`, for today in UTC.
inline std::string daily_seed() { return fmt::format("daily-{:%F}", fmt::gmtime(std::time(nullptr))); }

}  // namespace marbles::proto
