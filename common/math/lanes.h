#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "common/math/register.h"
#include "common/math/vec.h"

// A number for each of several marbles, in one SIMD register. Each lane gets the very operations that a
// `float` would, so no result depends on how many there are.

namespace marbles {

/// A condition in each lane.
template <std::size_t Width>
struct alignas(4 * Width) Mask {
  Register<Width>::Words words = {};  ///< All bits are set where it holds.

  friend Mask operator&&(const Mask& a, const Mask& b) { return {a.words & b.words}; }
  friend Mask operator||(const Mask& a, const Mask& b) { return {a.words | b.words}; }
  friend Mask operator!(const Mask& a) { return {~a.words}; }
};

/// A bit for each lane in which a condition holds, from the lowest up.
constexpr std::uint32_t bits_of(bool condition) { return condition ? 1U : 0U; }

template <std::size_t Width>
std::uint32_t bits_of(const Mask<Width>& mask) {
  return Register<Width>::bits_of(mask.words);
}

template <std::size_t Width>
bool for_any(const Mask<Width>& mask) {
  return bits_of(mask) != 0;
}

template <std::size_t Width>
struct alignas(4 * Width) Lanes {
  using Floats = Register<Width>::Floats;
  using Words = Register<Width>::Words;

  Floats floats = {};

  Lanes() = default;
  // GCC would make the default copy in halves, and a load of the whole would then wait for both.
  Lanes(const Lanes& other) : floats(other.floats) {}  // NOLINT(modernize-use-equals-default)
  Lanes& operator=(const Lanes& other) {               // NOLINT(modernize-use-equals-default,cert-oop54-cpp)
    floats = other.floats;
    return *this;
  }
  explicit Lanes(const Floats& each) : floats(each) {}
  /// The same in every lane.
  Lanes(float all) { Register<Width>::fill(floats, all); }

  friend Lanes operator+(const Lanes& a, const Lanes& b) { return Lanes(a.floats + b.floats); }
  friend Lanes operator-(const Lanes& a, const Lanes& b) { return Lanes(a.floats - b.floats); }
  friend Lanes operator*(const Lanes& a, const Lanes& b) { return Lanes(a.floats * b.floats); }
  friend Lanes operator/(const Lanes& a, const Lanes& b) { return Lanes(a.floats / b.floats); }
  friend Lanes operator-(const Lanes& a) { return Lanes(-a.floats); }

  friend Mask<Width> operator<(const Lanes& a, const Lanes& b) { return {a.floats < b.floats}; }
  friend Mask<Width> operator>(const Lanes& a, const Lanes& b) { return {a.floats > b.floats}; }
  friend Mask<Width> operator<=(const Lanes& a, const Lanes& b) { return {a.floats <= b.floats}; }
  friend Mask<Width> operator>=(const Lanes& a, const Lanes& b) { return {a.floats >= b.floats}; }
  friend Mask<Width> operator!=(const Lanes& a, const Lanes& b) { return {a.floats != b.floats}; }

  friend Lanes larger(Lanes a, const Lanes& b) {
    Register<Width>::raise_to(a.floats, b.floats);
    return a;
  }
  friend Lanes smaller(Lanes a, const Lanes& b) {
    Register<Width>::lower_to(a.floats, b.floats);
    return a;
  }
  friend Lanes bounded(const Lanes& value, const Lanes& low, const Lanes& high) {
    return smaller(larger(value, low), high);
  }
  friend Lanes square_root(Lanes a) {
    Register<Width>::take_root(a.floats);
    return a;
  }
  friend Lanes magnitude(const Lanes& a) {
    return Lanes(reinterpret_cast<Floats>(reinterpret_cast<Words>(a.floats) & INT32_MAX));
  }
};

template <std::size_t Width>
Lanes<Width> either(const Mask<Width>& condition, const Like<Lanes<Width>>& if_so,
                    const Like<Lanes<Width>>& if_not) {
  return Lanes<Width>(condition.words < 0 ? if_so.floats : if_not.floats);
}

/// How many marbles a `Real` holds.
template <typename Real>
inline constexpr std::size_t width_of = 1;

template <std::size_t Width>
inline constexpr std::size_t width_of<Lanes<Width>> = Width;

/// What goes with each of those marbles and fits in no register.
template <typename Real, typename Item>
using PerLane = std::array<Item, width_of<Real>>;

/// `value_of(lane)` in each lane.
template <typename Real, typename ValueOf>
Real gather(ValueOf value_of) {
  if constexpr (width_of<Real> == 1) {
    return value_of(std::size_t{0});
  } else {
    return [&]<std::size_t... Lane>(std::index_sequence<Lane...>) {
      return Real(typename Real::Floats{value_of(Lane)...});
    }(std::make_index_sequence<width_of<Real>>());
  }
}

template <typename Real, typename VectorOf>
BasicVec3<Real> gather_vectors(VectorOf vector_of) {
  return {gather<Real>([&](std::size_t lane) { return vector_of(lane).x; }),
          gather<Real>([&](std::size_t lane) { return vector_of(lane).y; }),
          gather<Real>([&](std::size_t lane) { return vector_of(lane).z; })};
}

/// `holds(lane)` in each lane.
template <typename Real, typename Holds>
Truth<Real> gather_truth(Holds holds) {
  if constexpr (width_of<Real> == 1) {
    return holds(std::size_t{0});
  } else {
    return [&]<std::size_t... Lane>(std::index_sequence<Lane...>) {
      return Truth<Real>{-typename Real::Words{static_cast<std::int32_t>(holds(Lane))...}};
    }(std::make_index_sequence<width_of<Real>>());
  }
}

constexpr float in_lane(float value, std::size_t /*lane*/) { return value; }

template <std::size_t Width>
float in_lane(const Lanes<Width>& value, std::size_t lane) {
  return value.floats[lane];
}

template <typename Real>
Vec3 in_lane(const BasicVec3<Real>& vector, std::size_t lane) {
  return {in_lane(vector.x, lane), in_lane(vector.y, lane), in_lane(vector.z, lane)};
}

/// As many floats as there are lanes, from `first` on.
template <typename Real>
Real load(const float& first) {
  if constexpr (width_of<Real> == 1) {
    return first;
  } else {
    typename Real::Floats floats;
    std::memcpy(&floats, &first, sizeof floats);
    return Real(floats);
  }
}

inline void store(float& first, float value) { first = value; }

template <std::size_t Width>
void store(float& first, const Lanes<Width>& value) {
  std::memcpy(&first, &value.floats, sizeof value.floats);
}

/// Calls `visit` with the number of each bit that is set, from the lowest up.
template <typename Visit>
void for_each_bit(std::uint32_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(static_cast<std::size_t>(std::countr_zero(bits)));
}

}  // namespace marbles
