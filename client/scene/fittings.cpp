#include "client/scene/fittings.h"

#include <algorithm>

#include "client/scene/furniture.h"
#include "client/scene/zone_look.h"
#include "common/kit/profile.h"
#include "common/random/hasher.h"

namespace marbles::client {
namespace {

constexpr std::string_view fan_name = "fan-standing-four";
constexpr std::string_view propeller_name = "fan-simple-four";
constexpr float propeller_height = 0.25F;  // Metres over the underside of the catch.

/// Across the walls, and lowered to stay within the headroom that the track has claimed.
Stance astride(const Station& station) {
  return {
      .position = station.position + world_up * wall_height, .heading = station.heading, .stretch = 0.75F};
}

/// A gap's propellers lie in a row at the bottom of the air that it claims.
std::vector<Station> propellers_of(const Rail& rail) {
  std::vector<Station> hubs;
  for (auto span = rail.begin(); span != rail.end(); ++span) {
    if (span->zone != Zone::lift) continue;
    Station& hub = hubs.emplace_back(station_at(*span, span->length / 2));
    hub.position.y =
        std::find_if(span, rail.end(), [](const Span& next) { return !next.airborne; })->start.position.y -
        floor_thickness + propeller_height;
  }
  return hubs;
}

void add_pin(Mesh& mesh, const Pin& pin, const Palette& palette) {
  const Vec3 neck = pin.foot + world_up * (pin.height - pin.radius);
  const Vec3 belt = pin.foot + world_up * 0.09F;
  const bool peg = pin.radius < 0.1F;
  const Paint paint{peg ? srgb(0xF0C050) : srgb(0xE82848), Finish::plastic};
  mesh.add_cone({pin.foot - world_up * 0.05F, pin.radius}, {neck, pin.radius}, 12,
                peg ? paint : Paint{palette.trim, Finish::plastic});
  mesh.add_ball(neck, Vec3{1, 1, 1} * pin.radius, 6, paint);
  if (!peg)
    mesh.add_cone({belt, pin.radius + 0.004F}, {belt + world_up * 0.08F, pin.radius + 0.004F}, 12,
                  {paint.colour, Finish::glow});
}

}  // namespace

Mesh fittings_mesh(const Segment& segment, const std::vector<Part>& parts, const Palette& palette) {
  constexpr std::int64_t gate_offset_mm = 150;
  Mesh mesh;
  mesh.add(goal_gate(palette), astride(station_at(segment.rail, segment.start_mm() + gate_offset_mm)));
  for (std::size_t index = 0; index < segment.layout.placements.size(); ++index) {
    const Trim trim = segment.layout.trim_of(index);
    const Span& span = parts[index].lanes.front().front();
    const Station middle = station_at(span, span.length / 2);
    if (trim.roofed)
      mesh.add(furniture_named("tunnel", palette).body,
               {middle.position + world_up * wall_height, middle.heading});
    if (!trim.flagged) continue;
    Palette flag = palette;
    flag.trough = trim.zone == Zone::none ? palette.trim : paint_of(trim.zone).colour;
    if (trim.take_off) flag.trough = take_off_paint().colour;
    mesh.add(furniture_named("banner-hanging-high", flag).body, astride(middle));
  }
  for (const Pin& pin : segment.terrain.solids().pins) add_pin(mesh, pin, palette);
  for (const Fixture& fixture : segment.layout.fixtures) {
    if (fixture.kind == Fixture::Kind::fan)
      mesh.add(furniture_named(fan_name, palette).body,
               {position_of(fixture, segment.origin()), heading_of(fixture.pose)});
  }
  Mesh boom;
  boom.add_box({{-1, -propeller_height, -0.08F}, {1.05F, -0.1F, 0.08F}}, {palette.pillar, Finish::plastic});
  for (const Station& hub : propellers_of(segment.rail)) mesh.add(boom, {hub.position, hub.heading});
  return mesh;
}

void add_rotors(std::vector<ShownModel>& models, const Segment& segment, Vec3 shift, const Palette& palette,
                float seconds) {
  constexpr float radians_a_second = 9;
  const auto add = [&](std::string_view name, Vec3 hub, Vec2 heading, glm::vec3 axis, Stance size) {
    models.push_back({Hasher().add(name).value(),
                      [&palette, name, size] {
                        Mesh mesh;
                        mesh.add(furniture_named(name, palette).rotor, size);
                        return mesh;
                      },
                      hub + shift,
                      glm::angleAxis(std::atan2(-heading.z, heading.x), glm::vec3(0, 1, 0)) *
                          glm::angleAxis(seconds * radians_a_second, axis)});
  };
  for (const Fixture& fixture : segment.layout.fixtures) {
    if (fixture.kind == Fixture::Kind::fan)
      add(fan_name, position_of(fixture, segment.origin()) + world_up, heading_of(fixture.pose), {1, 0, 0},
          {});
  }
  for (const Station& hub : propellers_of(segment.rail))
    add(propeller_name, hub.position, hub.heading, {0, 1, 0},
        {.position = {}, .scale = 1.35F, .stretch = 0.4F});
}

}  // namespace marbles::client
