#include "common/loop/lapper.h"

#include <algorithm>
#include <utility>

#include "common/physics/tuning.h"

namespace marbles {
namespace {

struct LapTuning {
  float cruise = 6;  ///< m/s.
  float slowest = 2.5F;
  float fastest = 14;
  float settling = 0.7F;  ///< Per second, towards the cruising speed.
  float gravity = 14;     ///< m/s².
  float fan_push = 14;
  float fan_reach = 3.2F;  ///< Metres.
};

constexpr LapTuning tuning;

}  // namespace

Lapper::Lapper(const Loop& loop)
    : route_(loop), last_passed_(route_.ways().size(), -1), speed_(tuning.cruise) {
  for (const Prop& prop : loop.fittings) {
    if (prop.name.starts_with("fan")) fans_.push_back(prop.position);
  }
}

void Lapper::step() {
  if (height_ > 0) {
    falling_speed_ += tuning.gravity * seconds_per_tick;
    height_ = std::max(height_ - falling_speed_ * seconds_per_tick, 0.F);
    return;
  }
  const float push = (tuning.cruise - speed_) * tuning.settling - tuning.gravity * forward_of(station()).y +
                     (fanned() ? tuning.fan_push : 0);
  speed_ = std::clamp(speed_ + push * seconds_per_tick, tuning.slowest, tuning.fastest);
  roll(static_cast<std::int64_t>(speed_ * seconds_per_tick * 1000));
}

void Lapper::roll(std::int64_t mm) {
  std::int64_t from_mm = place_.distance_mm;
  place_.distance_mm += mm;
  for (;; from_mm = 0) {
    const std::optional<Route::Hole>& hole = way().hole;
    if (hole && from_mm < hole->distance_mm && hole->distance_mm <= place_.distance_mm &&
        drops_through_hole())
      return;
    const std::int64_t length_mm = way().lane->back().end_mm;
    if (place_.distance_mm < length_mm) return;

    const std::vector<std::size_t> choices = route_.choices_after(place_.way);
    const std::size_t next = choices.size() > 1 && leaves_ring() ? choices.back() : choices.front();
    place_ = {next, place_.distance_mm - length_mm};
    if (next == 0) ++laps_;
  }
}

/// Every other lap, and only on the first pass: a fall may lead backwards, and the lap must still end.
bool Lapper::leaves_ring() {
  const bool first_pass = std::exchange(last_passed_[place_.way], laps_) != laps_;
  return first_pass && (static_cast<std::size_t>(laps_) + place_.way) % 2 == 0;
}

bool Lapper::drops_through_hole() {
  const std::optional<Route::Place> landing = way().hole.value_or(Route::Hole{}).landing;
  const bool could_pass = !route_.choices_after(place_.way).empty();
  if (!landing || (could_pass && !leaves_ring())) return false;

  const float top = station().position.y;
  place_ = *landing;
  height_ = top - station().position.y;
  falling_speed_ = tuning.slowest;
  speed_ = tuning.slowest;
  ++falls_;
  return true;
}

Station Lapper::station() const {
  Station station = station_at(*way().lane, place_.distance_mm);
  station.position.y += height_;
  return station;
}

bool Lapper::fanned() const {
  const Vec3 position = station().position;
  return std::ranges::any_of(fans_, [&](Vec3 fan) { return length(fan - position) < tuning.fan_reach; });
}

}  // namespace marbles
