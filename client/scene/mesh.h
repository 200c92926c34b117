#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "client/scene/colour.h"
#include "common/math/box.h"

namespace marbles::client {

/// What the shader paints on a surface. The numbers are repeated there.
enum class Finish : std::uint8_t {
  matt = 0,
  plastic = 1,     ///< Glossy, with a seam at each end of a piece.
  lane = 2,        ///< Plastic, with dashes down the middle.
  checkpoint = 3,  ///< A lane that starts with a chequered line.
  kerb = 4,        ///< Plastic, striped as a warning.
  chequered = 5,
  strata = 6,
  lawn = 7,
  glow = 8,   ///< Gives off its own light.
  water = 9,  ///< Flows away from its start.
  lava = 10,
  // The floors of zones.
  chevrons = 11,
  frost = 12,
  studs = 13,
  ladder = 14,
  weave = 15,
  gusts_left = 16,
  gusts_right = 17,
  hazard = 18,
};

/// Where a vertex is on its piece, in metres, for the finish to paint by.
struct Marking {
  float side = 0;
  float from_start = 1;
  float to_end = 1;
  float finish = 0;
};

constexpr Marking marking(Finish finish, float side = 0, float from_start = 1, float to_end = 1) {
  return {side, from_start, to_end, static_cast<float>(finish)};
}

/// How a part of a mesh moves. The shader repeats the numbers.
enum class Mount : std::uint8_t {
  fixed = 0,
  loose = 1,
  turns_about_x = 2,
  turns_about_y = 3,
  turns_about_z = 4
};

/// What the vertices of one part share.
struct Anchor {
  Vec3 pivot;
  float order = 0;  ///< From 0 to 1: when its turn comes in a wave. Twice its `Mount` is added.
};

struct Vertex {
  Vec3 position;
  Vec3 normal;
  Colour colour;
  Marking marking = {};
  Anchor anchor = {};
};

/// Indices that are drawn or culled together.
struct Chunk {
  std::uint32_t end = 0;
  Box bounds;
  bool loose = false;
};

struct Paint {
  Colour colour;
  Finish finish = Finish::matt;
};

/// Turns about the vertical, scales and moves.
struct Stance {
  Vec3 position = {};
  Vec2 heading{1, 0};
  float scale = 1;
  float stretch = 1;  ///< Further scales the height.
};

/// Triangles that run counter-clockwise when seen from outside.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  std::vector<Chunk> chunks;  ///< May be empty.

  /// A convex polygon, wound to agree with its first vertex's normal. Fewer than three corners add nothing.
  void add_polygon(std::span<const Vertex> corners);
  void add_polygon(std::initializer_list<Vertex> corners) { add_polygon(std::span(corners)); }

  /// A flat convex polygon whose outside faces away from `inside`.
  void add_facet(std::initializer_list<Vec3> corners, Vec3 inside, Paint paint);

  /// An upright cone, cut off and capped at both ends. With 12 sides or more it is shaded as round.
  struct Ring {
    Vec3 centre;
    float radius = 0;
  };
  void add_cone(Ring bottom, Ring top, std::int32_t sides, Paint paint);

  /// With 6 rings or more it is shaded as round.
  void add_ball(Vec3 centre, Vec3 radii, std::int32_t rings, Paint paint);

  /// With its edges bevelled.
  void add_box(const Box& box, Paint paint);

  void add(const Mesh& other, const Stance& stance);

  /// As a chunk of its own, with most vertices that repeat shared.
  void add_part(const Mesh& part, Vec3 pivot, float order, Mount mount);

  /// The mesh must not be empty.
  [[nodiscard]] Box bounds() const;
};

/// Of radius 1, with smooth normals.
Mesh sphere_mesh(std::int32_t rings);

}  // namespace marbles::client
