#include "client/view/framing.h"

#include <algorithm>

#include "client/view/sight.h"

namespace marbles::client {
namespace {

float eye_height(const Viewpoint& marble, const Framing& framing) {
  constexpr float tunnel_height = 0.8F;  // Metres over the floor.
  constexpr float cup_height = 2.2F;     // Clear of the piece that drains into it.
  constexpr float easing_mm = 3500;
  constexpr std::int64_t lead_mm = 1500;
  const std::int64_t eye_mm = marble.place.mm - static_cast<std::int64_t>(framing.behind * 1000);
  float height = framing.height;
  for (const Channel& channel : marble.course.segment_at(eye_mm + lead_mm).terrain.solids().channel) {
    const Span& span = channel.span;
    const auto away_mm = static_cast<float>(
        std::max({span.start_mm - lead_mm - eye_mm, eye_mm - span.end_mm, std::int64_t{0}}));
    const auto eased = [&](float there) {
      return mix(there, framing.height, std::min(away_mm / easing_mm, 1.F));
    };
    if (channel.roofed) height = std::min(height, eased(tunnel_height));
    if (is_cap(span.first) && eye_mm >= span.start_mm) height = std::max(height, eased(cup_height));
  }
  return height;
}

}  // namespace

Vec3 eye_on_rail(const Viewpoint& marble, const Framing& framing) {
  const Station mount = marble.station(-framing.behind);
  Vec3 eye = mount.position + right_of(mount) * framing.aside;
  // Over a crest the rail behind is lower than the marble, and the eye must not sink with it.
  eye.y = std::max(eye.y, mix(eye.y, marble.station().position.y, 0.5F)) + eye_height(marble, framing);
  return eye;
}

bool has_clear_run(const Viewpoint& marble, const Framing& framing, float metres) {
  const Landscape landscape = landscape_around(marble);
  for (std::int32_t step = 0; step < static_cast<std::int32_t>(metres); ++step) {
    const Station mount = marble.station(static_cast<float>(step) - framing.behind);
    const Vec3 eye = mount.position + right_of(mount) * framing.aside + world_up * framing.height;
    const Vec3 seen = marble.station(static_cast<float>(step)).position + world_up * 0.6F;
    for (const float share : {0.F, 0.2F, 0.4F, 0.6F, 0.8F}) {
      if (!landscape.contacts_at(mix(eye, seen, share), 1 - share).all().empty()) return false;
    }
  }
  return true;
}

}  // namespace marbles::client
