#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "common/endless/planner.h"
#include "common/endless/segment.h"
#include "common/endless/tuning.h"
#include "common/random/rng.h"
#include "common/wfc/collapse.h"
#include "common/wfc/occupancy.h"

namespace marbles {

/// Makes a seed's segments, one after another and without end. It cannot fail.
class Generator {
 public:
  /// `tuning` must outlive the generator.
  Generator(const CourseTuning& tuning, std::string_view seed) : tuning_(&tuning), family_(seed) {}

  /// The first is the apron. Making one frees the space of the one `kept_segments` before it, so culling
  /// depends on nothing but the seed.
  Segment next();

  [[nodiscard]] const Occupancy& occupancy() const { return occupancy_; }

 private:
  // Each of these claims the space of the layout that it returns.
  Layout lay_out();
  std::optional<Layout> attempt(std::int32_t number);
  Layout accept(Layout layout);

  std::optional<Plan> plan(std::int32_t index, Pose entry, std::int32_t attempt);
  [[nodiscard]] std::optional<Layout> choose_pieces(const Plan& plan, Rng rng) const;
  void add_island(Layout& layout, const Plan& plan, Rng rng);
  bool has_way_on(Pose exit);

  const CourseTuning* tuning_;
  Family family_;
  Occupancy occupancy_;
  std::int32_t index_ = 0;
  Pose entry_;
  std::int64_t start_mm_ = 0;
};

}  // namespace marbles
