#include "proto/api/daily_seed.h"

#include <algorithm>
#include <chrono>

namespace marbles::proto {

bool is_early(std::string_view seed, std::time_t now) {
  namespace chrono = std::chrono;
  constexpr std::string_view form = "daily-####-##-##";
  // A day begins first on the Line Islands.
  constexpr chrono::hours farthest_ahead_of_utc{14};

  const auto fits = [](char wanted, char given) {
    return wanted == '#' ? '0' <= given && given <= '9' : wanted == given;
  };
  if (!std::ranges::equal(form, seed, fits)) return false;
  const auto number_at = [&](std::size_t start) { return std::stoi(std::string(seed.substr(start))); };
  const chrono::year_month_day day = chrono::year(number_at(6)) / number_at(11) / number_at(14);
  return day.ok() &&
         chrono::sys_seconds(chrono::seconds(now)) + farthest_ahead_of_utc < chrono::sys_days(day);
}

}  // namespace marbles::proto
