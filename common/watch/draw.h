#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/random/rng.h"

namespace marbles {

struct Entrant {
  std::string name;
  std::int32_t line = 0;  ///< In the file that it came from; zero if there was none.

  friend auto operator<=>(const Entrant&, const Entrant&) = default;
};

/// Entrants in the order of the grid. They are sorted by their bytes before the seed shuffles them, so the
/// order that they came in cannot help.
inline std::vector<Entrant> draw_grid(std::string_view seed, std::vector<Entrant> entrants) {
  std::ranges::sort(entrants);
  Family(seed).rng("grid").shuffle(entrants);
  return entrants;
}

}  // namespace marbles
