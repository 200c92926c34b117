#pragma once

#include <algorithm>
#include <cfloat>
#include <cmath>

#if defined(__FAST_MATH__) || FLT_EVAL_METHOD != 0
#error \
    "Runs would not replay elsewhere. Build without -ffast-math, and on 32-bit x86 with -msse2 -mfpmath=sse."
#endif

namespace marbles {

/// A point or direction seen from above. The world is right-handed with Y up.
struct Vec2 {
  float x = 0;
  float z = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
};

struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;

  friend constexpr bool operator==(Vec3, Vec3) = default;
};

inline constexpr Vec3 world_up{0, 1, 0};

// As `std::max` and the like, but by value. A reference to a temporary keeps a loop from being vectorised.
constexpr float larger(float a, float b) { return a < b ? b : a; }
constexpr float smaller(float a, float b) { return b < a ? b : a; }
constexpr float bounded(float value, float low, float high) { return smaller(larger(value, low), high); }

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.z + b.z}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.z - b.z}; }
constexpr Vec2 operator*(Vec2 a, float k) { return {a.x * k, a.z * k}; }
constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.z * b.z; }
inline float length(Vec2 a) { return std::sqrt(dot(a, a)); }

/// The direction to the right of `heading`.
constexpr Vec2 right_of(Vec2 heading) { return {-heading.z, heading.x}; }

/// Reads `local` as (ahead, to the right) for someone facing along `heading`.
constexpr Vec2 facing(Vec2 heading, Vec2 local) { return heading * local.x + right_of(heading) * local.z; }

constexpr Vec2 from_above(Vec3 a) { return {a.x, a.z}; }
constexpr Vec3 at_height(Vec2 a, float y) { return {a.x, y, a.z}; }

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
constexpr Vec3 operator*(Vec3 a, float k) { return {a.x * k, a.y * k, a.z * k}; }
constexpr Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }
constexpr Vec3& operator-=(Vec3& a, Vec3 b) { return a = a - b; }
constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline float length(Vec3 a) { return std::sqrt(dot(a, a)); }

/// `a` must not be zero.
inline Vec3 normalized(Vec3 a) { return a * (1 / length(a)); }

/// `a`, shortened if it is longer than `limit`.
inline Vec3 limited(Vec3 a, float limit) {
  const float squared = dot(a, a);
  return a * (squared > limit * limit ? limit / std::sqrt(squared) : 1);
}

/// Unlike `std::lerp`, whose formula is the library's choice, this gives the same bits everywhere.
template <typename T>
constexpr T mix(T from, T to, float share) {
  return from + (to - from) * share;
}

}  // namespace marbles
