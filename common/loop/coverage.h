#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/loop/loop.h"

namespace marbles {

/// What a sample of loops is made of.
struct Coverage {
  using Counts = std::map<std::string, std::int64_t, std::less<>>;

  // How many of the loops have each.
  Counts pieces;
  Counts features;
  Counts themes;
  std::vector<std::string> faults;  ///< Each names its seed.
};

/// Generates and validates the loops of the seeds "0", "1" and so on.
Coverage measure_coverage(std::int32_t seeds);

/// How often each of the kit's pieces is in a loop, furniture included.
Coverage::Counts count_pieces(const Loop& loop);

/// Empty for a piece that loops do use.
std::optional<std::string_view> why_never_placed(std::string_view piece);

}  // namespace marbles
