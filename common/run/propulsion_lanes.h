#pragma once

#include "common/math/packed_vec.h"
#include "common/run/controls.h"
#include "common/run/propulsion.h"

// How input becomes force, for as many marbles at once as `Real` has lanes. No pilot has another way to move
// a marble.

namespace marbles {

/// A marble, and who is at its controls in one tick.
struct Driver {
  std::size_t marble = 0;
  const Car* car = nullptr;
  Controls* controls = nullptr;
  Input input;
  Zone zone = Zone::none;  ///< Of its station.
};

/// A marble as the controls see it.
template <typename Real>
struct Footing {
  BasicVec3<Real> forward;
  BasicVec3<Real> right;
  BasicVec3<Real> velocity;
  Truth<Real> supported;
  Real grip;  ///< Scales what the controls can do on the ground.
};

/// The push of the throttle, the brakes, the boost and the steering.
template <typename Real>
BasicVec3<Real> push_of_controls(const PerLane<Real, Driver>& drivers, const Footing<Real>& footing,
                                 const ControlTuning& tuning) {
  const auto of_car = [&](float Car::* property) {
    return gather<Real>([&](std::size_t lane) { return drivers[lane].car->*property; });
  };
  const auto axis = [&](std::int8_t Input::* which) {
    return gather<Real>([&](std::size_t lane) { return static_cast<float>(drivers[lane].input.*which); }) /
           float{full_axis};
  };
  const Real air_control = of_car(&Car::air_control);
  const auto grip = [&](float Car::* property) {
    const Real on_ground = of_car(property);
    return either(footing.supported, on_ground * footing.grip, smaller(on_ground, air_control));
  };
  // A push fades as the speed nears its limit, but never turns against it: momentum is the driver's to keep.
  const auto push_towards = [&](const Real& limit, const Real& speed, const Real& most) {
    return bounded((limit - speed) * tuning.limiter_gain, 0.F, most);
  };

  const Real speed = dot(footing.velocity, footing.forward);
  const Real throttle = axis(&Input::throttle);
  Real thrust =
      either(throttle >= 0, push_towards(of_car(&Car::top_speed), speed, throttle * grip(&Car::acceleration)),
             -push_towards(tuning.reverse_speed, -speed, -throttle * grip(&Car::braking)));
  const Truth<Real> boosting =
      gather_truth<Real>([&](std::size_t lane) { return drivers[lane].controls->boosting; });
  if (for_any(boosting)) {
    thrust = either(boosting,
                    thrust + push_towards(of_car(&Car::boost_speed), speed, of_car(&Car::boost_acceleration)),
                    thrust);
  }
  return footing.forward * thrust + footing.right * (axis(&Input::steer) * grip(&Car::steering));
}

/// A jump tops the upward speed up and never adds to it, so a bounce cannot be stacked into a launch.
inline Vec3 kick_of_jump(Vec3 forward, Vec3 right, Vec3 velocity, const Car& car) {
  const Vec3 up = cross(right, forward);
  return up * larger(car.jump_speed - dot(velocity, up), 0);
}

/// `propel` for each lane. `rail` holds the stations last reached, which give the axes their directions.
template <typename Real>
void propel(Bodies& bodies, const PerLane<Real, Driver>& drivers, const BasicStation<Real>& rail,
            const Rules& rules) {
  PerLane<Real, const ZoneEffect*> zones{};
  PerLane<Real, bool> supported{};
  PerLane<Real, bool> jumps{};
  const auto station_in = [&](std::size_t lane) {
    return Station{in_lane(rail.position, lane),
                   {in_lane(rail.heading.x, lane), in_lane(rail.heading.z, lane)},
                   in_lane(rail.grade, lane),
                   in_lane(rail.flare, lane),
                   drivers[lane].zone};
  };
  for (std::size_t lane = 0; lane < drivers.size(); ++lane) {
    const auto& [marble, car, controls, input, zone] = drivers[lane];
    const Zone felt = zone == Zone::none ? zone : zone_around(station_in(lane), bodies.position[marble]);
    zones[lane] = &rules.zones[static_cast<std::size_t>(felt)];
    supported[lane] = any_holds(bodies.touch[marble].supported, bodies.touch[marble].carried);
    jumps[lane] = work_buttons(*controls, input, supported[lane], *car, rules.controls);
  }

  const Truth<Real> on_ground = gather_truth<Real>([&](std::size_t lane) { return supported[lane]; });
  // In the air the slope of the track below means nothing.
  const Footing<Real> footing{
      either(on_ground, forward_of(rail), at_height(rail.heading, 0)), right_of(rail),
      gather_vectors<Real>([&](std::size_t lane) { return bodies.velocity[drivers[lane].marble]; }),
      on_ground, gather<Real>([&](std::size_t lane) { return zones[lane]->grip; })};
  const BasicVec3<Real> pushes = push_of_controls(drivers, footing, rules.controls);

  for (std::size_t lane = 0; lane < drivers.size(); ++lane) {
    const std::size_t marble = drivers[lane].marble;
    const Car& car = *drivers[lane].car;
    const ZoneEffect& zone = *zones[lane];
    const Vec3 velocity = bodies.velocity[marble];
    Vec3 push = in_lane(pushes, lane);
    if (&zone != &rules.zones.front())
      push += push_of(zone, station_in(lane), velocity, rules.physics.gravity);
    const Vec3 kick = jumps[lane] ? kick_of_jump(in_lane(footing.forward, lane), in_lane(footing.right, lane),
                                                 velocity, car)
                                  : Vec3{};
    bodies.push.set(marble, push);
    bodies.material[marble] = material_in(zone, car.material);
    bodies.velocity.set(marble, velocity + kick);
  }
}

}  // namespace marbles
