#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/kit/zone.h"
#include "common/wfc/path.h"

namespace marbles {

/// What a piece of the line is beyond its shape.
struct Trim {
  Zone zone = Zone::none;
  bool roofed = false;
  bool solid = false;
  bool flagged = false;   ///< Where a banner warns of what comes.
  bool take_off = false;  ///< It leads to a gap that takes a jump.
};

/// Something that stands on or over the track and is no piece of it.
struct Fixture {
  enum class Kind : std::uint8_t { bumper, peg, fan, cave };

  Kind kind = Kind::bumper;
  Pose pose;
  Vec2 offset = {};  ///< Metres ahead and to the right of the cell's middle.
};

/// A path with all that goes with it. Poses and claims are relative to its entry.
struct Phrase {
  Path path;
  std::vector<Trim> trims = {};          ///< One for each step.
  std::vector<Placement> attached = {};  ///< Branches and cups.
  std::vector<Fixture> fixtures = {};
  std::vector<Claim> air = {};  ///< Kept clear for flights, shafts and fixtures.

  /// Steps that any pieces may stand for.
  Phrase& add(const std::vector<Step>& steps);
  Phrase& add_straight(std::int32_t cells, std::int32_t rise = 0);

  /// Only the first of several gets the trim's flag.
  Phrase& reserve(const Piece& piece, std::int32_t times = 1, Trim trim = {});

  /// Plain level straights.
  Phrase& runway(std::int32_t cells, Trim trim = {});

  Phrase& append(const Phrase& next);

  [[nodiscard]] Pose exit() const;
};

/// The space of all that is not on the path.
std::vector<Claim> claims_off_path(const Phrase& phrase, Pose entry, std::int32_t headroom);

/// Claims all of a phrase's space. False if any is taken.
[[nodiscard]] bool claim_phrase(Occupancy& occupancy, const Phrase& phrase, Pose entry,
                                std::int32_t headroom);

}  // namespace marbles
