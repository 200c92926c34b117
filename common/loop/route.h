#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/loop/loop.h"

namespace marbles {

/// The ways that a marble can go through a loop. It is read off the geometry alone, so it also serves to
/// check the generator.
class Route {
 public:
  struct Place {
    std::size_t way = 0;
    std::int64_t distance_mm = 0;
  };

  struct Hole {
    std::int64_t distance_mm = 0;
    std::optional<Place> landing;  ///< Empty if there is no channel right under it.
  };

  /// One lane of one part. Way 0 is the goal's.
  struct Way {
    const Part* part = nullptr;
    const Rail* lane = nullptr;
    std::vector<std::size_t>
        next;  ///< Those that start where it ends, with the same heading, grade and width.
    std::optional<Hole> hole;
    bool leads_home = false;  ///< To the goal, by rolling or falling.
  };

  /// The loop must outlive the route.
  explicit Route(const Loop& loop);

  [[nodiscard]] const std::vector<Way>& ways() const { return ways_; }

  /// The ways on from the end of one that lead home.
  [[nodiscard]] std::vector<std::size_t> choices_after(std::size_t way) const;

 private:
  [[nodiscard]] std::optional<Place> landing_under(Vec3 point) const;
  void find_ways_home();

  std::vector<Way> ways_;
};

}  // namespace marbles
