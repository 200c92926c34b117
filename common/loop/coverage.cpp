#include "common/loop/coverage.h"

#include <set>

#include "common/loop/validation.h"

namespace marbles {

Coverage measure_coverage(std::int32_t seeds) {
  Coverage coverage;
  for (std::int32_t number = 0; number < seeds; ++number) {
    const std::string seed = std::to_string(number);
    const Loop loop = generate_loop(seed);
    ++coverage.themes[std::string(loop.theme->name)];
    for (const auto& [name, count] : count_pieces(loop)) ++coverage.pieces[name];
    for (const std::string_view feature : std::set(loop.features.begin(), loop.features.end()))
      ++coverage.features[std::string(feature)];
    for (const std::string& fault : find_faults(loop))
      coverage.faults.push_back(("seed " + seed).append(": ").append(fault));
  }
  return coverage;
}

Coverage::Counts count_pieces(const Loop& loop) {
  Coverage::Counts counts;
  for (const Part& part : loop.parts) ++counts[part.name()];
  for (const std::vector<Prop>* props : {&loop.fittings, &loop.supports, &loop.decor}) {
    for (const Prop& prop : *props) ++counts[prop.name];
  }
  return counts;
}

std::optional<std::string_view> why_never_placed(std::string_view piece) {
  if (piece == "s-curve-short-left-a" || piece == "s-curve-short-left-b") {
    return "It ends off the grid. Two of them, out and back, have the shape of a wave, which is used "
           "instead.";
  }
  if (piece == "slant-long-d" || piece == "slant-solid-long-d")
    return "No ramp has its grade of 0.75, so it would make a kink.";
  return std::nullopt;
}

}  // namespace marbles
