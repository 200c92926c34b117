#pragma once

#include <cstdint>
#include <vector>

#include "client/audio/sound.h"
#include "client/view/marble_snapshot.h"

namespace marbles::client {

inline constexpr std::int32_t low_clock_ticks = 10 * ticks_per_second;

/// The last milestone at or before a distance, in metres: 100, 250, 500, 750, 1000, and then every 500. Zero
/// before the first.
std::int64_t milestone_at(std::int64_t distance_mm);

/// Works out what has happened to a marble from one tick to the next, for sounds, sparks and the HUD.
class CueDetector {
 public:
  explicit CueDetector(const MarbleSnapshot& snapshot);

  std::vector<CueEvent> observe(const MarbleSnapshot& snapshot);

 private:
  void add_impacts(std::vector<CueEvent>& cues, const MarbleSnapshot& snapshot) const;

  Vec3 velocity_;
  std::int64_t distance_mm_;
  std::int32_t ticks_in_air_ = 0;
  bool boosting_;
  bool fallen_;
};

}  // namespace marbles::client
