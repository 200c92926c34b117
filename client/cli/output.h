#pragma once

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <climits>
#include <filesystem>
#include <string>

#include "client/cli/options.h"
#include "client/online/api.h"
#include "client/scene/units.h"
#include "proto/refusal.h"
#include "proto/result.h"
#include "proto/text.h"
#include "proto/visible_text.h"

// Results go to standard output, and everything else to standard error.

namespace marbles::client {

inline void print_json(const boost::json::value& value) { fmt::print("{}\n", boost::json::serialize(value)); }

inline std::string shown_path(const std::filesystem::path& path) {
  return proto::printable(path.string(), PATH_MAX);
}

inline void complain(std::string_view message) { fmt::print(stderr, "marbles: {}\n", message); }

inline std::string describe(const proto::Result& result) {
  return fmt::format("{} by {} ({}) in {} on \"{}\": {}, {}", metres_text(result.distance_mm), result.name,
                     result.category.driver, result.category.car, proto::shown_seed(result.category.seed),
                     time_text(result.ticks), count_text(result.falls, "fall"));
}

/// The cause of a verdict other than `accepted`.
inline std::string describe_problem(const Verdict& verdict) {
  return proto::refusal_text(text_in(verdict.answer, "detail"), text_in(verdict.answer, "code"));
}

inline std::string describe_withdrawal(const std::string& run_id, const Verdict& verdict) {
  if (verdict.outcome == Outcome::accepted) return fmt::format("run {:.12}: withdrawn", run_id);
  return fmt::format("run {:.12}: not withdrawn, {}: {}", run_id, name_of(verdict.outcome),
                     describe_problem(verdict));
}

constexpr Exit exit_for(Outcome outcome) {
  if (outcome == Outcome::waiting) return Exit::waiting;
  return outcome == Outcome::accepted ? Exit::done : Exit::failed;
}

}  // namespace marbles::client
