#pragma once

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>

#include "client/meshes/dressing.h"
#include "client/view/driving_cameras.h"
#include "client/view/run_view.h"
#include "common/kit/profile.h"
#include "tests/scenarios/drivers.h"

// What a driver sees, by rays against the triangles that are drawn: trees, gates and tunnels hide things too.

namespace marbles::scenarios {

/// Whether the line from `from` to `from + way` passes through a box.
inline bool crosses(Vec3 from, Vec3 way, const Box& box) {
  float enters = 0;
  float leaves = 1;
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    const float step = way.*axis == 0 ? 1e-9F : way.*axis;
    const float low = (box.low.*axis - from.*axis) / step;
    const float high = (box.high.*axis - from.*axis) / step;
    enters = std::max(enters, std::min(low, high));
    leaves = std::min(leaves, std::max(low, high));
  }
  return enters <= leaves;
}

/// The same for a mesh, by Möller and Trumbore's test of each triangle.
inline bool crosses(Vec3 from, Vec3 way, const client::Mesh& mesh) {
  std::uint32_t first = 0;
  for (const client::Chunk& chunk : mesh.chunks) {
    if (!crosses(from, way, chunk.bounds)) first = chunk.end;
    for (; first < chunk.end; first += 3) {
      const Vec3 corner = mesh.vertices[mesh.indices[first]].position;
      const Vec3 one = mesh.vertices[mesh.indices[first + 1]].position - corner;
      const Vec3 other = mesh.vertices[mesh.indices[first + 2]].position - corner;
      const float volume = dot(one, cross(way, other));
      if (std::abs(volume) < 1e-9F) continue;
      const float u = dot(from - corner, cross(way, other)) / volume;
      const float v = dot(way, cross(from - corner, one)) / volume;
      const float share = dot(other, cross(from - corner, one)) / volume;
      if (u >= 0 && v >= 0 && u + v <= 1 && share > 0 && share < 1) return true;
    }
  }
  return false;
}

/// How far a point is towards the edge of a square picture, which is at 1. Every window shows that square,
/// whether it is wide or upright.
inline float towards_edge(const client::Camera& camera, Vec3 point) {
  if (dot(point - camera.eye, camera.target - camera.eye) <= 0) return 2;
  const client::ScreenPoint place = client::project(camera, {100, 100}, point);
  return 2 * std::max(std::abs(place.x - 0.5F), std::abs(place.y - 0.5F));
}

/// Counts of frames. The track ahead is where the marble really was 1.5 s later.
struct Sightings {
  std::int32_t frames = 0;
  std::int32_t track = 0;   ///< One of its rims is in view there, or the point midway between them.
  std::int32_t middle = 0;  ///< That point is.
  std::int32_t marble = 0;  ///< Nothing hides the marble itself.
  float marble_towards_edge = 0;

  Sightings& operator+=(const Sightings& more) {
    frames += more.frames;
    track += more.track;
    middle += more.middle;
    marble += more.marble;
    marble_towards_edge = std::max(marble_towards_edge, more.marble_towards_edge);
    return *this;
  }
  [[nodiscard]] double percent(std::int32_t count) const { return 100.0 * count / frames; }
};

/// The meshes of a course, each built once.
class DrawnCourse {
 public:
  /// Whether a point is in the picture, and nothing that is drawn hides it.
  bool shows(const client::Camera& camera, Vec3 point, const Viewpoint& view) {
    const std::int32_t own = view.course.segment_at(view.place.mm).index;
    if (towards_edge(camera, point) > 1) return false;
    for (std::int32_t index = std::max(own - 2, view.course.first_index());
         index <= std::min(own + 2, view.course.last_index()); ++index) {
      const Segment& segment = view.course.segment(index);
      if (!meshes_.contains(segment.hash)) meshes_.emplace(segment.hash, client::segment_mesh(segment, {}));
      if (crosses(camera.eye - metres_from(view.origin, segment.origin()), point - camera.eye,
                  meshes_.at(segment.hash)))
        return false;
    }
    return true;
  }

 private:
  std::map<std::uint64_t, client::Mesh> meshes_;
};

/// Looks at ten frames a second of a run.
inline Sightings sightings_in_run(std::int32_t seed, const Driver& driver, const client::Framing& framing,
                                  std::int32_t ticks) {
  constexpr std::size_t lead_ticks = 3 * ticks_per_second / 2;
  Run run(rules(), seed_number(seed), glass());
  client::RunView run_view(run, seed_number(seed));
  run_view.marble_view().reframe(client::snapshot_of(run), framing);
  DrawnCourse drawn;
  std::deque<std::pair<client::Camera, Cell>> cameras;
  Sightings seen;
  while (run.state().tick < ticks && !run.over()) {
    run.step(driver(run));
    run_view.observe(run);
    const Viewpoint view = viewpoint_of(run);
    const client::Camera now = run_view.marble_view().camera(1);
    seen.marble_towards_edge = std::max(seen.marble_towards_edge, towards_edge(now, view.position));
    // A marble that has fallen has no track ahead.
    if (run.state().respawn_in > 0) cameras.clear();
    cameras.emplace_back(now, view.origin);
    if (cameras.size() <= lead_ticks) continue;
    auto [earlier, origin] = cameras.front();
    cameras.pop_front();
    if (run.state().tick % 6 != 0) continue;
    earlier.eye += metres_from(view.origin, origin);
    earlier.target += metres_from(view.origin, origin);
    const Station station = view.station();
    const Vec3 middle = station.position + world_up * (wall_height + 0.02F);
    const Vec3 to_rim = right_of(station) * (half_width(station.flare) - 0.15F);
    const bool shows_middle = drawn.shows(earlier, middle, view);
    const bool shows_track = shows_middle || drawn.shows(earlier, middle + to_rim, view) ||
                             drawn.shows(earlier, middle - to_rim, view);
    ++seen.frames;
    seen.track += shows_track ? 1 : 0;
    seen.middle += shows_middle ? 1 : 0;
    seen.marble += drawn.shows(now, view.position, view) ? 1 : 0;
  }
  return seen;
}

}  // namespace marbles::scenarios
