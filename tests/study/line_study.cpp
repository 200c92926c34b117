#include <fmt/core.h>

#include "common/endless/survey.h"
#include "tests/scenarios/drivers.h"
#include "tests/scenarios/geometry_check.h"
#include "tests/study/study.h"

namespace marbles::study {
namespace {

using scenarios::rules;
using scenarios::seed_number;

bool check(std::int32_t seeds, std::int32_t segments) {
  std::size_t faults = 0;
  std::int64_t fallbacks = 0;
  for (const Survey::Totals& line : for_seeds(seeds, [&](std::int32_t seed) {
         Survey::Totals totals = survey_line(rules().course, seed_number(seed), segments);
         const std::string fault =
             scenarios::find_geometry_fault(rules().course, seed_number(seed), segments);
         if (!fault.empty()) totals.faults.push_back(fault);
         for (const std::string& each : totals.faults) fmt::print("{}: {}\n", seed_number(seed), each);
         return totals;
       })) {
    faults += line.faults.size();
    fallbacks += line.fallbacks;
  }
  fmt::print("{} seeds of {} segments: {} faults, {} fallbacks\n", seeds, segments, faults, fallbacks);
  return faults == 0;
}

}  // namespace

bool study_line() {
  constexpr std::int32_t seeds = 400;
  Survey::Counts seen;
  for (std::int32_t seed = 0; seed < seeds; ++seed) {
    for (const auto& [feature, count] : survey_line(rules().course, seed_number(seed), 20).features)
      ++seen[feature];
  }
  for (const auto& [feature, count] : seen)
    fmt::print("{:>4}% of seeds have {} within 20 segments\n", 100 * count / seeds, feature);
  const bool many_are_sound = check(seeds, 80);
  return check(1, 5000) && many_are_sound;
}

}  // namespace marbles::study
