#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>
#include <span>
#include <string>

#include "server/web/sketch.h"

namespace marbles::server {

/// A view from above at a slant, without perspective. In its pictures `x` goes right and `z` down.
struct Projection {
  static constexpr float ground_share = 0.62F;
  static constexpr float height_share = 0.9F;

  Vec2 right{1, 0};  ///< On the ground.
  float scale = 1;
  Vec2 shift = {};

  [[nodiscard]] Vec2 operator()(Vec3 point) const {
    const Vec2 ground = from_above(point);
    return shift +
           Vec2{dot(ground, right), dot(ground, right_of(right)) * ground_share - point.y * height_share} *
               scale;
  }

  /// The SVG transform for drawing on level ground at some height, in metres.
  [[nodiscard]] std::string on_ground(float height) const {
    const Vec2 origin = (*this)({0, height, 0});
    const Vec2 x = (*this)({1, height, 0}) - origin;
    const Vec2 z = (*this)({0, height, 1}) - origin;
    return fmt::format("matrix({:.4f} {:.4f} {:.4f} {:.4f} {:.1f} {:.1f})", x.x, x.z, z.x, z.z, origin.x,
                       origin.z);
  }
};

/// Looking one way, shows a line as large as it fits between two corners.
inline Projection fit(std::span<const Landmark> line, Vec2 right, Vec2 top_left, Vec2 bottom_right) {
  const Projection view{right};
  Vec2 low = view(line.front().position);
  Vec2 high = low + Vec2{1, 1};
  for (const Landmark& mark : line) {
    const Vec2 point = view(mark.position);
    low = {std::min(low.x, point.x), std::min(low.z, point.z)};
    high = {std::max(high.x, point.x), std::max(high.z, point.z)};
  }
  const Vec2 room = bottom_right - top_left;
  const float scale = std::min(room.x / (high.x - low.x), room.z / (high.z - low.z));
  return {right, scale, (top_left + bottom_right - (low + high) * scale) * 0.5F};
}

/// Of the views that lead from left to right, the one in which the line covers most of the picture: where it
/// is large, and hides least of itself.
inline Projection clearest_view(std::span<const Landmark> line, Vec2 top_left, Vec2 bottom_right) {
  constexpr int directions = 36;
  constexpr float patch = 24;
  Projection best;
  std::size_t most_patches = 0;
  for (int step = 0; step < directions; ++step) {
    // Half a step off the grid, so that no island is seen square on.
    const float angle = (static_cast<float>(step) + 0.5F) * 2 * std::numbers::pi_v<float> / directions;
    const Projection view = fit(line, {std::cos(angle), std::sin(angle)}, top_left, bottom_right);
    if (view(line.back().position).x < view(line.front().position).x) continue;
    std::set<std::pair<float, float>> patches;
    for (const Landmark& mark : line)
      patches.emplace(std::floor(view(mark.position).x / patch), std::floor(view(mark.position).z / patch));
    if (patches.size() <= most_patches) continue;
    best = view;
    most_patches = patches.size();
  }
  return best;
}

}  // namespace marbles::server
