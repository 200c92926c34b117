#pragma once

#include <algorithm>

#include "common/math/real.h"

namespace marbles {

/// A point or direction seen from above. The world is right-handed with Y up.
template <typename Real>
struct BasicVec2 {
  Real x = 0;
  Real z = 0;

  friend constexpr bool operator==(BasicVec2, BasicVec2) = default;
  friend constexpr BasicVec2 operator+(BasicVec2 a, BasicVec2 b) { return {a.x + b.x, a.z + b.z}; }
  friend constexpr BasicVec2 operator-(BasicVec2 a, BasicVec2 b) { return {a.x - b.x, a.z - b.z}; }
  friend constexpr BasicVec2 operator*(BasicVec2 a, Real k) { return {a.x * k, a.z * k}; }
};

template <typename Real>
struct BasicVec3 {
  Real x = 0;
  Real y = 0;
  Real z = 0;

  friend constexpr bool operator==(BasicVec3, BasicVec3) = default;
  friend constexpr BasicVec3 operator+(BasicVec3 a, BasicVec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr BasicVec3 operator-(BasicVec3 a, BasicVec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr BasicVec3 operator-(BasicVec3 a) { return {-a.x, -a.y, -a.z}; }
  friend constexpr BasicVec3 operator*(BasicVec3 a, Real k) { return {a.x * k, a.y * k, a.z * k}; }
  friend constexpr BasicVec3& operator+=(BasicVec3& a, BasicVec3 b) { return a = a + b; }
  friend constexpr BasicVec3& operator-=(BasicVec3& a, BasicVec3 b) { return a = a - b; }
};

using Vec2 = BasicVec2<float>;
using Vec3 = BasicVec3<float>;

inline constexpr Vec3 world_up{0, 1, 0};

/// The same vector for every marble.
template <typename Real>
constexpr BasicVec3<Real> for_all(Vec3 a) {
  return {a.x, a.y, a.z};
}

template <typename Real>
constexpr BasicVec2<Real> either(const Truth<Real>& condition, BasicVec2<Real> a, BasicVec2<Real> b) {
  return {either(condition, a.x, b.x), either(condition, a.z, b.z)};
}

template <typename Real>
constexpr BasicVec3<Real> either(const Truth<Real>& condition, BasicVec3<Real> a, BasicVec3<Real> b) {
  return {either(condition, a.x, b.x), either(condition, a.y, b.y), either(condition, a.z, b.z)};
}

template <typename Real = float>
constexpr Real dot(BasicVec2<Real> a, BasicVec2<Real> b) {
  return a.x * b.x + a.z * b.z;
}

template <typename Real = float>
inline Real length(BasicVec2<Real> a) {
  return square_root(dot(a, a));
}

/// The direction to the right of `heading`.
template <typename Real = float>
constexpr BasicVec2<Real> right_of(BasicVec2<Real> heading) {
  return {-heading.z, heading.x};
}

/// Reads `local` as (ahead, to the right) for someone facing along `heading`.
template <typename Real = float>
constexpr BasicVec2<Real> facing(BasicVec2<Real> heading, BasicVec2<Real> local) {
  return heading * local.x + right_of(heading) * local.z;
}

template <typename Real = float>
constexpr BasicVec2<Real> from_above(BasicVec3<Real> a) {
  return {a.x, a.z};
}

template <typename Real = float>
constexpr BasicVec3<Real> at_height(BasicVec2<Real> a, Like<Real> y) {
  return {a.x, y, a.z};
}

template <typename Real = float>
constexpr Real dot(BasicVec3<Real> a, BasicVec3<Real> b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <typename Real = float>
constexpr BasicVec3<Real> cross(BasicVec3<Real> a, BasicVec3<Real> b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <typename Real = float>
inline Real length(BasicVec3<Real> a) {
  return square_root(dot(a, a));
}

/// `a` must not be zero.
template <typename Real = float>
inline BasicVec3<Real> normalized(BasicVec3<Real> a) {
  return a * (1 / length(a));
}

/// `a`, shortened if it is longer than `limit`.
template <typename Real = float>
inline BasicVec3<Real> limited(BasicVec3<Real> a, Like<Real> limit) {
  const Real squared = dot(a, a);
  const Truth<Real> is_longer = squared > limit * limit;
  return for_any(is_longer) ? a * either(is_longer, limit / square_root(squared), 1) : a;
}

/// Unlike `std::lerp`, whose formula is the library's choice, this gives the same bits everywhere.
template <typename T>
constexpr T mix(T from, T to, float share) {
  return from + (to - from) * share;
}

}  // namespace marbles
