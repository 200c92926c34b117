#pragma once

#include <array>

#include "common/math/lanes.h"

namespace marbles {

/// One marble's vector in one register, for work that must be done a marble at a time.
struct PackedVec {
  Lanes<4> xyz;  ///< The last lane is spare.

  PackedVec() = default;
  explicit PackedVec(Lanes<4> lanes) : xyz(lanes) {}
  explicit PackedVec(Vec3 a) : xyz(Lanes<4>::Floats{a.x, a.y, a.z, 0}) {}
  explicit operator Vec3() const { return {xyz.floats[0], xyz.floats[1], xyz.floats[2]}; }

  friend PackedVec operator+(PackedVec a, PackedVec b) { return PackedVec(a.xyz + b.xyz); }
  friend PackedVec operator-(PackedVec a, PackedVec b) { return PackedVec(a.xyz - b.xyz); }
  friend PackedVec operator*(PackedVec a, Lanes<4> k) { return PackedVec(a.xyz * k); }

  /// In every lane, ready to scale a vector by.
  friend Lanes<4> dot(PackedVec a, PackedVec b) {
    const Lanes<4>::Floats terms = (a.xyz * b.xyz).floats;
    return Lanes<4>(__builtin_shufflevector(terms, terms, 0, 0, 0, 0) +
                    __builtin_shufflevector(terms, terms, 1, 1, 1, 1) +
                    __builtin_shufflevector(terms, terms, 2, 2, 2, 2));
  }
};

/// How code that has `Real` for several marbles holds the vector of one.
template <typename Real>
using Packed = std::conditional_t<width_of<Real> == 1, Vec3, PackedVec>;

/// Puts the vectors that `vector_of(lane)` gives into a register for each component.
template <typename Real, typename VectorOf>
BasicVec3<Real> unpack(VectorOf vector_of) {
  if constexpr (width_of<Real> == 1) {
    return Vec3(vector_of(0));
  } else if constexpr (width_of<Real> == 4) {
    const auto row = [&](std::size_t lane) { return PackedVec(vector_of(lane)).xyz; };
    const std::array<Real, 4> rows{row(0), row(1), row(2), row(3)};
    const auto& [a, b, c, d] = rows;
    const auto xy_ab = __builtin_shufflevector(a.floats, b.floats, 0, 4, 1, 5);
    const auto xy_cd = __builtin_shufflevector(c.floats, d.floats, 0, 4, 1, 5);
    const auto z_ab = __builtin_shufflevector(a.floats, b.floats, 2, 6, 3, 7);
    const auto z_cd = __builtin_shufflevector(c.floats, d.floats, 2, 6, 3, 7);
    return {Real(__builtin_shufflevector(xy_ab, xy_cd, 0, 1, 4, 5)),
            Real(__builtin_shufflevector(xy_ab, xy_cd, 2, 3, 6, 7)),
            Real(__builtin_shufflevector(z_ab, z_cd, 0, 1, 4, 5))};
  } else {
    // The same, in both halves of the registers at once.
    const auto row = [&](std::size_t lane) {
      return Real(__builtin_shufflevector(PackedVec(vector_of(lane)).xyz.floats,
                                          PackedVec(vector_of(lane + 4)).xyz.floats, 0, 1, 2, 3, 4, 5, 6, 7));
    };
    const std::array<Real, 4> rows{row(0), row(1), row(2), row(3)};
    const auto& [a, b, c, d] = rows;
    const auto xy_ab = __builtin_shufflevector(a.floats, b.floats, 0, 8, 1, 9, 4, 12, 5, 13);
    const auto xy_cd = __builtin_shufflevector(c.floats, d.floats, 0, 8, 1, 9, 4, 12, 5, 13);
    const auto z_ab = __builtin_shufflevector(a.floats, b.floats, 2, 10, 3, 11, 6, 14, 7, 15);
    const auto z_cd = __builtin_shufflevector(c.floats, d.floats, 2, 10, 3, 11, 6, 14, 7, 15);
    return {Real(__builtin_shufflevector(xy_ab, xy_cd, 0, 1, 8, 9, 4, 5, 12, 13)),
            Real(__builtin_shufflevector(xy_ab, xy_cd, 2, 3, 10, 11, 6, 7, 14, 15)),
            Real(__builtin_shufflevector(z_ab, z_cd, 0, 1, 8, 9, 4, 5, 12, 13))};
  }
}

}  // namespace marbles
