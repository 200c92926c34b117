#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <string_view>
#include <utility>
#include <vector>

#include "common/random/hasher.h"

namespace marbles {

/// A stream of random numbers (SplitMix64). Draw once per statement: C++ leaves the order of a call's
/// arguments to the compiler.
class Rng {
 public:
  explicit constexpr Rng(std::uint64_t state) : state_(state) {}

  constexpr std::uint64_t bits() { return scramble(state_ += golden_step); }

  /// From `low` to `high`, both included.
  constexpr std::int32_t between(std::int32_t low, std::int32_t high) {
    assert(low <= high);
    const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<std::int32_t>(low + static_cast<std::int64_t>(bits() % count));
  }

  constexpr bool chance(std::int32_t percent) { return between(0, 99) < percent; }

  /// From `low` up to `high`.
  constexpr float real(float low, float high) {
    return mix(low, high, static_cast<float>(bits() >> 40U) * 0x1p-24F);
  }

  template <typename Range>
  constexpr const auto& pick(const Range& items) {
    return items[static_cast<std::size_t>(bits() % std::size(items))];
  }

  /// One of `items`, each as likely as its weight. The weights must not all be zero.
  template <typename Range, typename WeightOf>
  constexpr const auto& pick(const Range& items, WeightOf weight_of) {
    std::int32_t total = 0;
    for (const auto& item : items) total += std::invoke(weight_of, item);
    auto item = std::begin(items);
    for (std::int32_t left = between(1, total); (left -= std::invoke(weight_of, *item)) > 0;) ++item;
    return *item;
  }

  /// The algorithm of `std::shuffle` is the library's choice; this one is fixed.
  template <typename Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left)
      std::swap(items[left - 1], items[static_cast<std::size_t>(bits() % left)]);
  }

 private:
  std::uint64_t state_;
};

/// The random streams of one seed, arranged by label: `Family(seed).child("segment", 12).rng("wfc")`.
/// A stream depends on its labels alone, so no step can disturb another by drawing more or less.
class Family {
 public:
  explicit constexpr Family(std::string_view seed) { path_.add(seed); }

  template <typename... Labels>
  [[nodiscard]] constexpr Family child(const Labels&... labels) const {
    Family result = *this;
    result.path_.add(labels...);
    return result;
  }

  template <typename... Labels>
  [[nodiscard]] constexpr Rng rng(const Labels&... labels) const {
    return Rng(child(labels...).path_.value());
  }

 private:
  Hasher path_;
};

}  // namespace marbles
