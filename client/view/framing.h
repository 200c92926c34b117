#pragma once

#include <cstdint>
#include <optional>

#include "common/pilot/viewpoint.h"

namespace marbles::client {

/// A fixed place for a camera, from which it shows a stretch of the line.
struct Vantage {
  std::int64_t end_mm = 0;  ///< Of the stretch.
  Cell origin;              ///< Of the two points.
  Vec3 eye;
  Vec3 middle;  ///< Of the stretch.
};

/// How a chase camera sits.
struct Framing {
  float behind = 2.3F;  ///< Metres along the rail.
  float ahead = 4;      ///< Metres to the road that it looks towards.
  float height = 1.3F;  ///< Metres over the floor: under the gates, and well over the walls.
  float aside = 0;      ///< Metres to the right. That leaves the track's own air: see `has_clear_run`.
  /// The size of a `Crane` that lifts it off the rail wherever there is room: 1 for driving, and 0 for none.
  float crane = 0;
  std::optional<Vantage> vantage = {};  ///< If set, it stands there and only turns.
  bool steady = false;                  ///< It does not bank, lean, widen, shake or swing aside.
};

/// Where the eye is while it rides the rail. It ducks well before a tunnel, and stays up over a drop-stack.
Vec3 eye_on_rail(const Viewpoint& marble, const Framing& framing);

/// Whether a camera framed so would meet nothing, and see the track, for that many metres.
bool has_clear_run(const Viewpoint& marble, const Framing& framing, float metres);

}  // namespace marbles::client
