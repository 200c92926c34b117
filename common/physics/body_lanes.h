#pragma once

#include "common/math/lanes.h"
#include "common/physics/bodies.h"

namespace marbles {

/// The vectors of as many marbles as there are lanes, from `first` on.
template <typename Real>
BasicVec3<Real> load(const Vec3Array& array, std::size_t first) {
  return {load<Real>(array.x[first]), load<Real>(array.y[first]), load<Real>(array.z[first])};
}

template <typename Real>
void store(Vec3Array& array, std::size_t first, const BasicVec3<Real>& value) {
  store(array.x[first], value.x);
  store(array.y[first], value.y);
  store(array.z[first], value.z);
}

}  // namespace marbles
