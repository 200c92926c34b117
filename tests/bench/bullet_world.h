#pragma once

#include <memory>
#include <span>

#include "common/physics/bodies.h"
#include "common/physics/terrain.h"
#include "common/physics/tuning.h"

namespace marbles::bench {

/// The same marbles and terrain in Bullet, the peer that the solver is measured against: the channel as
/// triangles with internal-edge correction, and one step a tick.
class BulletWorld {
 public:
  BulletWorld(const Bodies& bodies, std::span<const Terrain* const> terrains, const PhysicsTuning& tuning);
  ~BulletWorld();

  void apply_pushes(const Bodies& bodies);
  void step();
  void read_motion(Bodies& bodies) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace marbles::bench
