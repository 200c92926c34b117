#pragma once

#include <array>

#include "client/scene/mesh.h"
#include "common/kit/zone.h"

namespace marbles::client {

/// Each zone has a pattern as well as a colour, so that it reads without telling colours apart.
inline Paint paint_of(Zone zone) {
  static const std::array<Paint, zone_count> paints{{
      {srgb(0xF4F0FF), Finish::lane},
      {srgb(0x0C78C8), Finish::chevrons},
      {srgb(0x9CD4F0), Finish::frost},
      {srgb(0xD8407C), Finish::studs},
      {srgb(0x6C34C4), Finish::ladder},
      {srgb(0x1C8450), Finish::weave},
      {srgb(0x20B8A8), Finish::ladder},
      {srgb(0x20A8A0), Finish::gusts_left},
      {srgb(0x20A8A0), Finish::gusts_right},
  }};
  return paints.at(static_cast<std::size_t>(zone));
}

/// Of the boost strip before a gap that takes a jump.
inline Paint take_off_paint() { return {srgb(0xFFD020), Finish::hazard}; }

}  // namespace marbles::client
