#include "common/watch/pack_drive.h"

#include <cmath>

#include "common/endless/course_cursor.h"
#include "common/math/lane_choice.h"
#include "common/pilot/foresight.h"
#include "common/run/propulsion_lanes.h"

namespace marbles {
namespace {

/// Drives racers in their order, as many at once as `Real` has lanes.
template <typename Real>
class PackDrive {
 public:
  PackDrive(const Pack& pack, std::span<Racer> racers, Bodies& bodies, const Overrides& overrides)
      : pack_(pack),
        racers_(racers),
        bodies_(bodies),
        overrides_(overrides),
        here_(pack.course, bodies.origin),
        ahead_(here_) {}

  /// Drives the first of some racers.
  void drive(std::span<const std::size_t> waiting) {
    const auto slots = waiting.first<width_of<Real>>();
    PerLane<Real, LinePlace> places;
    PerLane<Real, RailPoint> points;
    for (std::size_t lane = 0; lane < slots.size(); ++lane) {
      const Racer& racer = racers_[slots[lane]];
      places[lane] = racer.grid == overrides_.player
                         ? racer.progress.place
                         : intended_place(racer, here_.segment_at(racer.progress.place.mm));
      points[lane] = here_.find(places[lane]);
    }
    const auto of_racer = [&](auto value_of) {
      return gather<Real>([&](std::size_t lane) { return value_of(racers_[slots[lane]]); });
    };
    const Pursuit<Real> pursuit{
        gather_vectors<Real>([&](std::size_t lane) { return bodies_.position[slots[lane]]; }),
        gather_vectors<Real>([&](std::size_t lane) { return bodies_.velocity[slots[lane]]; }),
        stations_at<Real>(points),
        of_racer([](const Racer& racer) { return racer.temperament.pilot.look_ahead; })};
    const Real steer =
        axis_steps(pursuit.steer(aims(places, pursuit.reach()),
                                 {of_racer([](const Racer& racer) { return racer.intent.corridor.left; }),
                                  of_racer([](const Racer& racer) { return racer.intent.corridor.right; })},
                                 of_racer([](const Racer& racer) { return racer.car.steering; })));
    const Real throttle = axis_steps(
        throttle_for(of_racer([](const Racer& racer) { return racer.intent.speed; }) - pursuit.speed));

    PerLane<Real, Driver> drivers;
    std::uint32_t mixed = 0;
    for (std::size_t lane = 0; lane < slots.size(); ++lane) {
      const std::size_t slot = slots[lane];
      Racer& racer = racers_[slot];
      Input input;
      if (overrides_.mixer != nullptr && is_in(*overrides_.mixer, bodies_, slot)) {
        mixed |= 1U << lane;
      } else if (racer.grid == overrides_.player) {
        input = overrides_.input;
      } else if (!racer.intent.coast) {
        input = {static_cast<std::int8_t>(std::floor(in_lane(steer, lane))),
                 static_cast<std::int8_t>(std::floor(in_lane(throttle, lane))),
                 buttons_of(slot, in_lane(pursuit.speed, lane))};
      }
      racer.gave_up = is_pressed(button::back, input, racer.controls);
      drivers[lane] = {slot, &racer.car, &racer.controls, input, points[lane].span->zone};
    }
    propel(bodies_, drivers, pursuit.station, pack_.rules);

    for_each_bit(mixed, [&](std::size_t lane) {
      bodies_.push.set(slots[lane], pull_of_belt(*overrides_.mixer, bodies_, slots[lane]));
      racers_[slots[lane]].stall_ticks = 0;  // Waiting is no stall.
    });
    for (const std::size_t slot : slots) {
      if (racers_[slot].immune_ticks > 0) bodies_.material[slot].mass = 0;
    }
  }

 private:
  /// The centreline, so many metres on from each place.
  BasicVec3<Real> aims(const PerLane<Real, LinePlace>& places, const Real& metres) {
    const Real mm = metres * 1000;
    PerLane<Real, RailPoint> points;
    for (std::size_t lane = 0; lane < places.size(); ++lane)
      points[lane] = ahead_.find(
          {places[lane].mm + static_cast<std::int64_t>(in_lane(mm, lane)), places[lane].on_branch});
    return stations_at<Real>(points).position;
  }

  [[nodiscard]] std::uint8_t buttons_of(std::size_t slot, float speed) const {
    const Racer& racer = racers_[slot];
    const Intent& intent = racer.intent;
    std::uint8_t buttons = intent.boost && speed < intent.speed ? button::boost : 0;
    if (intent.jump ||
        (intent.near_gap && must_jump(viewpoint_of(pack_, slot), speed, racer.temperament.pilot.jump_lead)))
      buttons |= button::jump;
    return buttons;
  }

  const Pack& pack_;
  std::span<Racer> racers_;
  Bodies& bodies_;
  Overrides overrides_;
  CourseCursor here_;
  CourseCursor ahead_;
};

}  // namespace

void drive_pack(const Pack& pack, std::span<Racer> racers, Bodies& bodies, Batch batch,
                const Overrides& overrides) {
  SlotList racing;
  for (std::size_t slot = batch.first; slot < batch.end; ++slot) {
    const Racer& racer = racers[slot];
    racing.add_if(racer.is_racing(), slot);
    // One that is out hangs where it is, so that it does not fall for ever.
    if (!racer.is_racing()) bodies.push.set(slot, racer.out ? world_up * pack.rules.physics.gravity : Vec3{});
  }
  split_into_lanes(pack.lanes, 0, racing.all().size(),
                   [&]<typename Real>(std::size_t first, std::size_t end) {
                     PackDrive<Real> some(pack, racers, bodies, overrides);
                     for (; first < end; first += width_of<Real>) some.drive(racing.all().subspan(first));
                   });
}

}  // namespace marbles
