#include <boost/json/value_from.hpp>

#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "common/endless/survey.h"
#include "common/random/hasher.h"

namespace marbles::client {
namespace {

void print_counts(std::string_view title, const Survey::Counts& counts) {
  fmt::print("{}\n", title);
  for (const auto& [name, count] : counts) fmt::print("{:>8}  {}\n", count, name);
}

}  // namespace

Exit track_command(const Options& options) {
  const std::string seed = chosen_seed(options);
  const Survey::Totals line = survey_line(chosen_edition(options).rules.course, seed, options.segments);
  if (options.json) {
    print_json({{"hash", to_hex(line.hash)},
                {"length_mm", line.length_mm},
                {"pieces", boost::json::value_from(line.pieces)},
                {"features", boost::json::value_from(line.features)},
                {"segments", options.segments},
                {"fallbacks", line.fallbacks}});
  } else {
    fmt::print("\"{}\": {}, {}, hash {}\n", seed, count_text(options.segments, "segment"),
               metres_text(line.length_mm), to_hex(line.hash));
    print_counts("Pieces", line.pieces);
    print_counts("Features", line.features);
  }
  for (const std::string& fault : line.faults) complain(fault);
  return line.faults.empty() ? Exit::done : Exit::failed;
}

}  // namespace marbles::client
