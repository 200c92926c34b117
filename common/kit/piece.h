#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/kit/grid.h"

namespace marbles {

/// A part of a centreline: a straight or an arc from above, and a cubic from the side. Lengths are cells.
struct Leg {
  float length = 1;  ///< Seen from above.
  float turn = 0;    ///< Radians, positive to the right.
  float rise = 0;
  float grade_in = 0;  ///< Rise per length at the start.
  float grade_out = 0;

  friend constexpr bool operator==(const Leg&, const Leg&) = default;
};

/// A piece of the kit, as driven in one direction. It starts on the near edge of cell (0, 0), facing +X.
struct Piece {
  std::string name;
  std::vector<Step> window;  ///< The stretch of a planned path that it can stand for.
  std::vector<Leg> legs;
  /// Each cell that it reaches into, with the lowest and highest level of its underside there.
  std::vector<Claim> footprint = {};
};

/// The same piece with left and right exchanged.
Piece mirrored(Piece piece);

/// The same piece driven from its other end.
Piece reversed(Piece piece);

/// Whether two ports can be joined. A small difference in grade is eased out when the rail is laid, which
/// lets a helix meet level track without a kink.
bool grades_meet(float grade_out, float grade_in);

/// The grade at which two such ports are joined: the flatter one.
float joint_grade(float grade_out, float grade_in);

struct Placement {
  const Piece* piece = nullptr;
  Pose pose;
};

Pose exit_of(const Placement& placement);

/// The space that a placed piece needs, with `headroom` levels above its underside.
std::vector<Claim> claims_of(const Placement& placement, std::int32_t headroom);

}  // namespace marbles
