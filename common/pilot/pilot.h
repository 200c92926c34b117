#pragma once

namespace marbles {

/// How an autopilot likes to drive.
struct Pilot {
  float bravery = 1;            ///< Scales the speed at which it takes turns and crests.
  float look_ahead = 0.22F;     ///< Seconds to the point that it steers for.
  float brake_share = 0.9F;     ///< Of the car's braking, that it counts on when planning.
  float boost_reserve = 0.05F;  ///< Share of the tank that it waits for before it boosts again.
  float pin_speed = 30;         ///< m/s at most, among bumpers.
  float jump_lead = 0.05F;      ///< Seconds before a lip that it jumps.
};

}  // namespace marbles
