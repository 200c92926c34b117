#pragma once

#include <vector>

#include "common/kit/span.h"
#include "common/physics/bodies.h"

namespace marbles {

/// What a zone does, to any marble and whoever drives it.
struct ZoneEffect {
  float push = 0;        ///< m/s², along the track.
  float push_limit = 0;  ///< m/s at which that push has faded out.
  float side_push = 0;   ///< m/s², to the right.
  float grip = 1;        ///< Scales friction and the controls' hold on the ground.
  float bounce = 1;      ///< Scales restitution.
  float drag = 0;        ///< Per metre, on top of the air's.
  float gravity = 1;     ///< Scales its strength.
  float lean = 0;        ///< Radians by which gravity leans forwards.
};

/// In the order of `Zone`, up to the last that an edition has.
using ZoneTable = std::vector<ZoneEffect>;

/// The zone that a marble is in: that of its station, unless it has left the track behind.
Zone zone_around(const Station& station, Vec3 position);

/// What a zone adds to ordinary gravity.
Vec3 push_of(const ZoneEffect& zone, const Station& station, Vec3 velocity, float gravity);

inline Material material_in(const ZoneEffect& zone, const Material& own) {
  return {own.friction * zone.grip, own.restitution * zone.bounce, own.drag + zone.drag, own.mass};
}

}  // namespace marbles
