#pragma once

#include <cstdint>
#include <string>

#include "common/physics/bodies.h"

namespace marbles {

/// A marble build. Accelerations are m/s² at the centre; a rolling marble gains 5/7 of them, as the rest
/// goes into spin.
struct Car {
  std::string id;
  Material material;
  float acceleration = 7.5F;
  float braking = 13;
  float steering = 11;
  float air_control = 5;   ///< The most of any of those three while nothing supports the marble.
  float top_speed = 7.5F;  ///< m/s. The throttle stops pushing here; a slope or boost may add more.
  float jump_speed = 4.5F;
  float boost_acceleration = 8;
  float boost_speed = 11.5F;
  std::int32_t tank_ticks = 180;    ///< Of boost, from a full tank.
  std::int32_t refill_ticks = 720;  ///< From empty to full.
};

}  // namespace marbles
