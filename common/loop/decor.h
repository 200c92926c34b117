#pragma once

#include <cstdint>
#include <vector>

#include "common/loop/loop.h"
#include "common/random/rng.h"

namespace marbles {

/// Cells from (x, z) up to, but without, (end_x, end_z).
struct Region {
  std::int32_t x = 0;
  std::int32_t z = 0;
  std::int32_t end_x = 0;
  std::int32_t end_z = 0;
};

/// How far each cell is from the nearest that has track or furniture in or above it.
class Clearings {
 public:
  /// Cells. Decor has faded out by this distance.
  static constexpr std::int32_t horizon = 16;

  explicit Clearings(const Loop& loop);

  /// All cells within the horizon.
  [[nodiscard]] Region region() const { return region_; }

  /// In king's moves, and at most `horizon`.
  [[nodiscard]] std::int32_t distance(std::int32_t x, std::int32_t z) const;

 private:
  [[nodiscard]] std::size_t index_of(std::int32_t x, std::int32_t z) const;
  void spread();

  Region region_;
  std::vector<std::int32_t> distances_;
};

/// Decor is a field: what stands in a cell depends on that cell alone, so regions can be asked for in any
/// tiling. Toys lie near the track, woods stand in the middle and far bands, and beyond those they thin out.
std::vector<Prop> decor_in(Region region, const Clearings& clearings, const LoopTheme& theme,
                           const Family& family);

}  // namespace marbles
