#include "client/meshes/mixer_mesh.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "common/kit/profile.h"
#include "common/math/trig.h"
#include "common/watch/mixer.h"

namespace marbles::client {
namespace {

constexpr float barrier_thickness = 0.1F;
constexpr float post_side = 1.58F;  // From the middle: on the walls' tops.
constexpr float gantry_height = 1.9F;

/// A line across the belt.
struct BeltRung {
  Vec2 pivot;  ///< On the deck's centreline.
  Vec2 outwards;
  float along = 0;  ///< Metres of pattern from the first.
};

/// Once round, from the entry's end of the right side.
std::vector<BeltRung> belt_rungs(float length) {
  constexpr std::int32_t steps = 24;  // Of each half turn.
  const float straight = length - 2 * belt_end_margin;
  const float half_lap = straight + pi * belt_radius;
  // The pattern repeats each metre, so it is stretched a little to meet itself.
  const float stretch = std::round(2 * half_lap) / (2 * half_lap);
  std::vector<BeltRung> rungs{{{belt_end_margin, 0}, {0, 1}}};
  for (const float end : {0.F, 1.F}) {
    for (std::int32_t step = 0; step <= steps; ++step) {
      const float turn = pi * static_cast<float>(step) / steps;
      rungs.push_back({{belt_end_margin + straight * (1 - end), 0},
                       direction(pi / 2 - pi * end - turn),
                       stretch * (half_lap * end + straight + turn * belt_radius)});
    }
  }
  return rungs;
}

}  // namespace

Mesh belt_mesh(float length, bool running) {
  constexpr float lift = 0.012F;  // Enough to clear the crease where the floor begins to rise.
  constexpr std::array radii{0.06F, 0.4F, 0.59F, 0.78F, 1.12F, 2.F};
  const Paint paint{srgb(0x566080), running ? Finish::chevrons : Finish::weave};
  const auto corner = [&](const BeltRung& rung, float wanted_radius) {
    // The belt reaches into the deck's corners, as its pull does.
    const float radius = std::min({wanted_radius, belt_end_margin / larger(std::abs(rung.outwards.x), 0.01F),
                                   channel_profile[2].wide / larger(std::abs(rung.outwards.z), 0.01F)});
    const Vec2 point = rung.pivot + rung.outwards * radius;
    return Vertex{at_height(point, surface_height(std::abs(point.z), 1) + lift), world_up, paint.colour,
                  marking(paint.finish, radius - radii[2], 1 + rung.along)};
  };
  const std::vector<BeltRung> rungs = belt_rungs(length);
  Mesh mesh;
  for (std::size_t rung = 0; rung + 1 < rungs.size(); ++rung) {
    for (std::size_t band = 0; band + 1 < radii.size(); ++band) {
      mesh.add_polygon({corner(rungs[rung], radii.at(band)), corner(rungs[rung + 1], radii.at(band)),
                        corner(rungs[rung + 1], radii.at(band + 1)),
                        corner(rungs[rung], radii.at(band + 1))});
    }
  }
  return mesh;
}

Mesh barrier_mesh() {
  // Bars let a camera ahead see the field, and are too close together for a marble to pass.
  constexpr std::int32_t bars = 19;
  constexpr float bar_radius = 0.03F;
  constexpr float rail = 0.07F;
  const Paint red{srgb(0xE82848), Finish::plastic};
  const Paint white{srgb(0xF4F0FF), Finish::plastic};
  Mesh mesh;
  for (std::int32_t bar = 1; bar < bars; ++bar) {
    const float side = post_side * (2 * static_cast<float>(bar) / bars - 1);
    mesh.add_cone({{bar_radius, 0, side}, bar_radius}, {{bar_radius, gate_height - rail, side}, bar_radius},
                  12, bar % 2 == 0 ? red : white);
  }
  mesh.add_box({{0, gate_height - rail, -post_side}, {barrier_thickness, gate_height, post_side}}, red);
  return mesh;
}

Mesh gantry_mesh(const Palette& palette) {
  constexpr float middle = barrier_thickness / 2;
  Mesh mesh;
  for (const float side : {-post_side, post_side}) {
    mesh.add_cone({{middle, wall_height, side}, 0.08F}, {{middle, gantry_height, side}, 0.08F}, 16,
                  {palette.trim, Finish::plastic});
  }
  mesh.add_box({{-0.04F, gantry_height - 0.05F, -post_side - 0.1F},
                {barrier_thickness + 0.04F, gantry_height + 0.07F, post_side + 0.1F}},
               {palette.shell, Finish::plastic});
  for (std::int32_t lamp = 0; lamp < gantry_lamps; ++lamp)
    mesh.add_ball(lamp_position(lamp), {0.1F, 0.1F, 0.1F}, 8, {srgb(0x181420), Finish::plastic});
  return mesh;
}

Vec3 lamp_position(std::int32_t lamp) {
  constexpr float pitch = 0.42F;
  return {barrier_thickness / 2, gantry_height - 0.14F,
          pitch * (static_cast<float>(lamp) - (gantry_lamps - 1) / 2.F)};
}

}  // namespace marbles::client
