#pragma once

#include <array>
#include <string_view>

#include "common/math/vec.h"

namespace marbles::client {

/// How the sky's one pattern of noise is shaped. Two shapes blend field by field.
struct Clouds {
  Vec3 grain{2.4F, 3.6F, 2.4F};  ///< Billows in a radian, along each axis.
  float warp = 1.5F;             ///< How far broad currents bend them.
  float twist = 0;               ///< Radians round the vertical, from the horizon to a pole.
  float floor = 0;               ///< 1 lays them flat, so that they shrink towards the horizon.
  float ridges = 0;              ///< 1 leaves only thin bright lines.
  Vec3 axis{0, 1, 0};            ///< They keep to a belt round this.
  float middle = 0;              ///< Of the belt, from -1 to 1 along the axis.
  float width = 9;               ///< From there to its edge.
  float strength = 1;

  friend bool operator==(const Clouds&, const Clouds&) = default;
};

struct CloudFamily {
  std::string_view name;
  Clouds clouds;
};

// clang-format off
inline constexpr std::array<CloudFamily, 9> cloud_families{{
    {"nebula",    {.strength = 1.2F}},
    {"aurora",    {.grain = {7, 0.5F, 7}, .warp = 0.9F, .middle = -0.05F, .width = 0.55F, .strength = 2}},
    {"streaks",   {.grain = {0.8F, 11, 0.8F}, .warp = 1.2F, .strength = 1.4F}},
    {"cloud sea", {.grain = {1.9F, 1, 1.9F}, .warp = 0.6F, .floor = 1, .middle = -0.7F, .width = 0.85F, .strength = 2.2F}},
    {"star river", {.grain = {5, 5, 5}, .warp = 0.8F, .axis = {0.5F, 0.85F, 0.1F}, .middle = -0.15F, .width = 0.4F, .strength = 2.4F}},
    {"whirl",     {.grain = {3, 1, 3}, .warp = 0.4F, .twist = 4, .strength = 1.5F}},
    {"ripples",   {.grain = {1.8F, 2.6F, 1.8F}, .warp = 1.8F, .ridges = 1, .strength = 0.7F}},
    {"shafts",    {.grain = {7, 0.05F, 7}, .warp = 0, .twist = 0.5F, .strength = 1.3F}},
    {"clear",     {.grain = {1, 5, 1}, .warp = 0.5F, .middle = -0.04F, .width = 0.22F, .strength = 1.8F}},
}};
// clang-format on

inline Clouds between(const Clouds& from, const Clouds& to, float share) {
  Clouds blend{.grain = mix(from.grain, to.grain, share), .axis = mix(from.axis, to.axis, share)};
  for (const auto field : {&Clouds::warp, &Clouds::twist, &Clouds::floor, &Clouds::ridges, &Clouds::middle,
                           &Clouds::width, &Clouds::strength})
    blend.*field = mix(from.*field, to.*field, share);
  return blend;
}

}  // namespace marbles::client
