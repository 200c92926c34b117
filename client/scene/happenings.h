#pragma once

#include <cstdint>
#include <vector>

#include "client/scene/sighting.h"

namespace marbles::client {

enum class Cue : std::uint8_t {
  click,
  boost,
  launch,
  landing,
  bumper,
  fall,
  checkpoint,
  milestone,
  low_clock
};

inline constexpr std::size_t cue_count = static_cast<std::size_t>(Cue::low_clock) + 1;
inline constexpr std::int32_t low_clock_ticks = 10 * ticks_per_second;

struct Happening {
  Cue cue = Cue::click;
  float strength = 1;  ///< Up to 1.
};

/// The last milestone at or before a distance, in metres: 100, 250, 500, 750, 1000, and then every 500. Zero
/// before the first.
std::int64_t milestone_at(std::int64_t distance_mm);

/// Works out what has happened to a marble from one tick to the next, for sounds, sparks and the HUD.
class Witness {
 public:
  explicit Witness(const Sighting& sighting);

  std::vector<Happening> observe(const Sighting& sighting);

 private:
  void add_impacts(std::vector<Happening>& happenings, const Sighting& sighting) const;

  Vec3 velocity_;
  std::int64_t distance_mm_;
  std::int32_t ticks_in_air_ = 0;
  bool boosting_;
  bool fallen_;
};

}  // namespace marbles::client
