#include "client/view/mixer_view.h"

#include <cmath>
#include <string_view>
#include <utility>

#include "client/meshes/mixer_mesh.h"
#include "common/random/hasher.h"

namespace marbles::client {
namespace {

/// Red until the share of the wait that it stands for has passed, then dark. All are green when it is over.
std::optional<Colour> lamp_colour(const Mixer& mixer, std::int32_t lamp, float tick) {
  const float waiting =
      mixer.opens_tick ? (static_cast<float>(*mixer.opens_tick) - tick) / static_cast<float>(mixer.wait_ticks)
                       : 1;
  if (waiting <= 0) return srgb(0x30F070);
  if (waiting * gantry_lamps > static_cast<float>(lamp)) return srgb(0xFF3020);
  return std::nullopt;
}

}  // namespace

void add_mixer(Scene& scene, const Mixer& mixer, Cell origin, float tick) {
  const Vec2 heading = mixer.entry.heading;
  const Vec3 entry = mixer.entry.position + metres_from(origin, mixer.origin);
  const Vec3 gate = entry + at_height(heading, 0) * mixer.length();
  const glm::quat rotation = glm::angleAxis(-std::atan2(heading.z, heading.x), glm::vec3(0, 1, 0));
  const auto key_of = [&](std::string_view part) {
    Hasher hasher;
    hasher.add(part, mixer.length());
    return hasher.value();
  };
  const auto add_part = [&](std::string_view part, Vec3 position, std::function<Mesh()> build) {
    scene.models.push_back({key_of(part), std::move(build), position, rotation});
  };

  const float top = mixer.gate_top(tick);
  add_part("gantry", gate, [palette = scene.palette] { return gantry_mesh(palette); });
  if (top > 0) add_part("barrier", gate + world_up * (top - gate_height), barrier_mesh);
  // The belt at rest lies under the running one from the first, so that it is there when that goes.
  add_part("belt at rest", entry - world_up * (top > 0 ? 0.1F : 0),
           [length = mixer.length()] { return belt_mesh(length, false); });
  if (top > 0) add_part("running belt", entry, [length = mixer.length()] { return belt_mesh(length, true); });

  for (std::int32_t lamp = 0; lamp < gantry_lamps; ++lamp) {
    const Vec3 offset = lamp_position(lamp);
    const Vec3 centre = gate + at_height(facing(heading, from_above(offset)), offset.y);
    // The glow stands in front of its lamp, from wherever that is seen.
    const Vec3 glow = centre + normalized(scene.camera.eye - centre) * 0.12F;
    if (const std::optional<Colour> colour = lamp_colour(mixer, lamp, tick))
      scene.sprites.push_back({glow, glow, 0.15F, *colour * 3});
  }
}

}  // namespace marbles::client
