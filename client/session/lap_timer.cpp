#include "client/session/lap_timer.h"

#include <algorithm>
#include <utility>

#include "common/loop/loop_track.h"

namespace marbles::client {

void LapTimer::observe(const Race& race, std::uint32_t grid) {
  const RaceSetup& setup = race.setup();
  if (!setup.loop) return;
  const Racer& racer = race.racer(grid);
  // The place, unlike the distance, goes on while the marble is in the air.
  const std::int64_t mm = racer.progress.place.mm;
  const std::int64_t before_mm = std::exchange(place_mm_, mm);
  const std::int64_t line_mm = (std::ssize(laps_ms_) + 1) * setup.loop->lap_mm();
  if (mm < line_mm || racer.respawn_in > 0 || line_mm > setup.finish_mm.value_or(line_mm)) return;
  if (line_mm == setup.finish_mm && !racer.finish_moment) return;

  const std::int64_t share = before_mm < line_mm ? (line_mm - before_mm) * 1000 / (mm - before_mm) : 1000;
  const auto now_ms =
      static_cast<std::int32_t>(((race.tick() - 1) * std::int64_t{1000} + share) / ticks_per_second);
  laps_ms_.push_back(now_ms - std::exchange(lap_start_ms_, now_ms));
}

std::optional<std::int32_t> LapTimer::best_ms(std::optional<std::int32_t> earlier) const {
  for (const std::int32_t ms : laps_ms_) earlier = std::min(earlier.value_or(ms), ms);
  return earlier;
}

}  // namespace marbles::client
