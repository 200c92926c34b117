#pragma once

#include <cmath>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "common/endless/trackwork.h"
#include "common/kit/kit.h"
#include "common/kit/profile.h"
#include "common/physics/solver.h"

// Short tracks built piece by piece, for tests and benchmarks that need no planner.

namespace marbles::scenarios {

inline std::vector<Placement> chain(const std::vector<const Piece*>& pieces, Pose pose = {}) {
  std::vector<Placement> placements;
  for (const Piece* piece : pieces) {
    placements.push_back({piece, pose});
    pose = exit_of(placements.back());
  }
  return placements;
}

/// Whether a piece's first lane leads from port to port on the grid.
inline bool runs_through(const Piece& piece) {
  return !piece.window.empty() && piece.lanes.front().last == Ending::port;
}

struct Stretch {
  const Piece& piece;
  std::size_t times = 1;
};

struct BenchTrack {
  Rail rail;
  Solids solids;
  Cell origin = {};
};

inline BenchTrack track_of(const Layout& layout, Cell origin = {}) {
  const Trackwork work = lay_trackwork(layout, origin, 0);
  return {work.rail, work.solids, origin};
}

inline BenchTrack track_of(std::initializer_list<Stretch> stretches, Cell origin = {}) {
  std::vector<const Piece*> pieces;
  for (const auto& [piece, times] : stretches) pieces.insert(pieces.end(), times, &piece);
  return track_of(Layout{chain(pieces, {origin, 0})}, origin);
}

inline Stretch straights(std::size_t count) { return {piece_named("straight"), count}; }

/// The way of a piece that goes down.
inline const Piece& descending(std::string_view name) {
  return way_of(name, [](const Piece& way) { return way.window.front().rise < 0; });
}

/// One marble on one terrain, with no air and no rolling resistance unless a test adds them.
struct LoneMarble {
  explicit LoneMarble(const BenchTrack& on, Material material = {.drag = 0})
      : rail(on.rail), terrain(on.origin, on.solids) {
    bodies.origin = on.origin;
    bodies.add({}, material);
  }

  /// On the centreline, rolling along it.
  void put_at(std::int64_t distance_mm, float speed) {
    const Station station = station_at(rail, distance_mm);
    bodies.place(0, station.position + up_of(station) * tuning.marble_radius, forward_of(station) * speed,
                 tuning.marble_radius);
  }

  void step(std::int32_t ticks = 1) {
    const Terrain* const only = &terrain;
    for (; ticks > 0; --ticks) solver.step(bodies, {&only, 1}, tuning);
  }

  [[nodiscard]] Vec3 position() const { return bodies.position[0]; }
  [[nodiscard]] Vec3 velocity() const { return bodies.velocity[0]; }
  [[nodiscard]] const Touch& touch() const { return bodies.touch[0]; }

  /// Per unit of mass: motion, spin and height.
  [[nodiscard]] float energy() const {
    const Vec3 rim = bodies.spin[0] * tuning.marble_radius;
    // The solver's velocities are half a substep ahead of its positions.
    const float height =
        position().y + velocity().y * seconds_per_tick / static_cast<float>(2 * tuning.substeps);
    return dot(velocity(), velocity()) / 2 + dot(rim, rim) / 5 + tuning.gravity * height;
  }

  Rail rail;
  Terrain terrain;
  PhysicsTuning tuning{.rolling_resistance = 0};
  Bodies bodies;
  Solver solver;
};

}  // namespace marbles::scenarios
