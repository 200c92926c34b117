#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "common/math/vec.h"

namespace marbles {

/// A bijection in which every input bit reaches every output bit (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

/// 2^64 divided by the golden ratio. It is odd, so stepping by it visits every value.
inline constexpr std::uint64_t golden_step = 0x9e3779b97f4a7c15U;

/// Hashes values in the order given, never their memory, so padding, byte order and the width of an
/// integer type leave no trace. It detects change; it does not resist forgery.
class Hasher {
 public:
  template <typename... Values>
  constexpr Hasher& add(const Values&... values) {
    (absorb(values), ...);
    return *this;
  }

  [[nodiscard]] constexpr std::uint64_t value() const { return state_; }

 private:
  template <typename Whole>
    requires(std::integral<Whole> || std::is_enum_v<Whole>) && (!std::same_as<Whole, char>)
  constexpr void absorb(Whole whole) {
    state_ = scramble(state_ + golden_step) ^ scramble(static_cast<std::uint64_t>(whole) - golden_step);
  }
  constexpr void absorb(float real) { absorb(std::bit_cast<std::uint32_t>(real)); }
  constexpr void absorb(Vec2 vector) { add(vector.x, vector.z); }
  constexpr void absorb(Vec3 vector) { add(vector.x, vector.y, vector.z); }
  constexpr void absorb(std::string_view text) {
    absorb(text.size());
    for (const char letter : text) absorb(static_cast<std::uint8_t>(letter));
  }

  std::uint64_t state_ = 0;
};

/// Sixteen lower-case hex digits.
inline std::string to_hex(std::uint64_t hash) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (unsigned shift = 64; shift > 0; shift -= 4) text += digits[(hash >> (shift - 4)) & 15U];
  return text;
}

}  // namespace marbles
