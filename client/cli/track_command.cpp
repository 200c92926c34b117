#include <boost/json/value_from.hpp>

#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "common/endless/survey.h"
#include "common/loop/coverage.h"
#include "common/loop/validation.h"
#include "common/random/hasher.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

/// `extras` are the JSON fields of this kind of track alone.
Exit report(const Survey::Totals& track, const std::string& heading, const boost::json::object& extras,
            bool json) {
  if (json) {
    boost::json::object object{{"hash", to_hex(track.hash)},
                               {"length_mm", track.length_mm},
                               {"pieces", boost::json::value_from(track.pieces)},
                               {"features", boost::json::value_from(track.features)}};
    object.insert(extras.begin(), extras.end());
    print_json(object);
  } else {
    fmt::print("{}, {}, hash {}\n", heading, metres_text(track.length_mm), to_hex(track.hash));
    for (const auto& [title, counts] : {std::pair{"Pieces", &track.pieces}, {"Features", &track.features}}) {
      fmt::print("{}\n", title);
      for (const auto& [name, count] : *counts) fmt::print("{:>8}  {}\n", count, name);
    }
  }
  for (const std::string& fault : track.faults) complain(fault);
  return track.faults.empty() ? Exit::done : Exit::failed;
}

}  // namespace

Exit track_command(const Options& options) {
  const std::string seed = chosen_seed(options);
  const Edition& edition = chosen_edition(options);
  if (!options.loop) {
    const Survey::Totals line = survey_line(edition.rules.course, seed, options.segments);
    boost::json::array hashes;
    for (const std::uint64_t hash : line.segment_hashes) hashes.emplace_back(to_hex(hash));
    return report(line,
                  fmt::format("\"{}\": {}", proto::shown_seed(seed), count_text(options.segments, "segment")),
                  {{"segments", options.segments}, {"fallbacks", line.fallbacks}, {"segment_hashes", hashes}},
                  options.json);
  }
  const Loop loop = generate_loop(seed);
  Survey::Totals totals{.hash = hash_of(loop),
                        .length_mm = lap_length_mm(loop),
                        .pieces = count_pieces(loop),
                        .features = {},
                        .faults = find_faults(loop)};
  for (const std::string_view feature : loop.features) ++totals.features[std::string(feature)];
  return report(totals, fmt::format("\"{}\": {} loop", proto::shown_seed(seed), loop.theme->name),
                {{"theme", loop.theme->name}}, options.json);
}

}  // namespace marbles::client
