#pragma once

#include <cstdint>
#include <functional>

#include "client/scene/mesh.h"
#include "common/random/rng.h"

// What landmarks are made of, besides a mesh's own cones, balls and boxes.

namespace marbles::client::landmarks {

inline Paint light(Colour colour) { return {colour, Finish::glow}; }

/// `step` of `steps`, from 0 to 1.
inline float share_of(std::int32_t step, std::int32_t steps) {
  return static_cast<float>(step) / static_cast<float>(steps);
}

/// On the circle of radius 1 that faces the viewer, anticlockwise from the right.
Vec3 on_dial(float turns);

/// Leant towards the viewer by `pitch`, and then turned anticlockwise by `roll`, in radians.
Mesh tilted(Mesh mesh, float pitch, float roll);

/// Each vertex takes the colour that `colour_at` gives for its position.
Mesh painted(Mesh mesh, const std::function<Colour(Vec3)>& colour_at);

/// Fades away from the height `clear` down to the height `gone`.
Mesh misted(Mesh mesh, float clear, float gone);

Mesh globe(std::int32_t rings, Paint paint);

void add_rod(Mesh& mesh, Vec3 from, Vec3 to, float radius, Paint paint);

/// One edge of a flat band.
struct Rim {
  float radius = 0;
  float opacity = 1;
};

/// A flat ring that faces the viewer, or the arc of it between two angles, in turns.
void add_band(Mesh& mesh, Vec3 centre, Rim inner, Rim outer, Paint paint, float from = 0, float to = 1);

/// A light that fades from its middle.
void add_glow(Mesh& mesh, Vec3 centre, Rim glow, Colour colour);

/// A light that widens and fades from `from` to `to`, where it has `width` on each side.
void add_beam(Mesh& mesh, Vec3 from, Vec3 to, float width, Colour colour);

/// A floating rock with a flat top, which is `top`.
void add_crag(Mesh& mesh, Mesh::Ring top, Colour ground, Rng& rng);

}  // namespace marbles::client::landmarks
