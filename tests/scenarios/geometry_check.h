#pragma once

#include <algorithm>
#include <cmath>
#include <string>

#include "common/endless/course.h"
#include "common/kit/profile.h"

// Checks on the real solids. They ask the collision code, which knows nothing of claims.

namespace marbles::scenarios {

/// To the nearest surface of any live segment, up to `reach`. Negative inside a solid. Pins are left out:
/// they stand in the channel on purpose.
inline float clearance(const Course& course, Cell origin, Vec3 point, float reach) {
  for (std::int32_t index = course.first_index(); index <= course.last_index(); ++index) {
    const Terrain& terrain = course.segment(index).terrain;
    const Vec3 local = point - metres_from(origin, terrain.origin());
    terrain.for_each_in(box_around(local, reach), [&](std::size_t solid) {
      Contacts contacts;
      terrain.collide(solid, local, reach, contacts);
      for (const Contact& contact : contacts.all())
        reach = contact.springy ? reach : std::min(reach, contact.distance);
    });
  }
  return reach;
}

/// What is wrong at one station of a channel, or nothing.
inline std::string fault_in_channel(const Course& course, Cell origin, const Channel& channel, float share) {
  const Station station = station_at(channel.span, channel.span.length * share);
  const auto is_clear = [&](float side, float height, float radius) {
    return clearance(course, origin, station.position + right_of(station) * side + up_of(station) * height,
                     radius) >= radius;
  };
  if (!channel.span.hole && is_clear(0, 0, 0.05F)) return "no floor";
  const float side = mix(0.25F, 0.7F, station.flare);
  if (!is_clear(0, 0.22F, 0.2F) || !is_clear(side, 0.29F, 0.18F) || !is_clear(-side, 0.29F, 0.18F))
    return "something in the trough";
  const bool covered = channel.roofed || is_cap(channel.span.first);
  return covered || is_clear(0, 1.2F, 0.45F) ? "" : "something in the headroom";
}

inline bool is_claimed(const std::vector<Claim>& claims, Cell origin, Vec3 point) {
  const auto cell = [](float metres) {
    return static_cast<std::int32_t>(std::floor(metres / metres_per_cell + 0.5F));
  };
  const std::int32_t level = origin.level + static_cast<std::int32_t>(std::floor(point.y / metres_per_level));
  const Claim own{origin.x + cell(point.x), origin.z + cell(point.z), level, level + 1};
  return std::ranges::any_of(claims, [&](const Claim& claim) { return overlap(claim, own); });
}

/// Whether the space that a segment claims holds all of its solids.
inline bool keeps_to_its_claims(const Segment& segment, std::int32_t headroom) {
  constexpr float inset = 0.01F;
  const std::vector<Claim> claims = claims_of(segment.layout, headroom);
  std::vector<Vec3> points;
  for (const Channel& channel : segment.terrain.solids().channel) {
    for (const float share : {0.02F, 0.5F, 0.98F}) {
      const Station station = station_at(channel.span, channel.span.length * share);
      for (const float side : {-1.F, 1.F}) {
        const Vec3 edge = station.position + right_of(station) * (side * (half_width(station.flare) - inset));
        points.insert(points.end(),
                      {edge + world_up * wall_height, edge - world_up * (floor_thickness - inset)});
      }
    }
  }
  for (const Block& block : segment.terrain.solids().blocks)
    points.insert(points.end(),
                  {block.box.low + Vec3{inset, inset, inset}, block.box.high - Vec3{inset, inset, inset}});
  return std::ranges::all_of(points, [&](Vec3 point) { return is_claimed(claims, segment.origin(), point); });
}

/// The first fault in the real geometry of a seed's first segments, or nothing. Each is checked when the
/// eight after it exist, as later ones are all below it.
inline std::string find_geometry_fault(const CourseTuning& tuning, std::string_view seed,
                                       std::int32_t segments) {
  Course course(tuning, seed);
  for (std::int32_t index = 1; index <= segments; ++index) {
    course.extend_to(index + 8);
    const Segment& segment = course.segment(index);
    const std::string where = "segment " + std::to_string(index) + ": ";
    if (!keeps_to_its_claims(segment, tuning.headroom)) return where + "a solid outside its claims";
    for (const Channel& channel : segment.terrain.solids().channel) {
      for (const float share : {0.25F, 0.75F}) {
        if (const std::string fault = fault_in_channel(course, segment.origin(), channel, share);
            !fault.empty())
          return where + fault + " at " + std::to_string(channel.span.start_mm);
      }
    }
  }
  return "";
}

}  // namespace marbles::scenarios
