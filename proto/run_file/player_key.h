#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "proto/run_file/digest.h"

// Byte strings are `std::string`s, as they are in Protocol Buffers.

namespace marbles::proto {

inline constexpr std::size_t public_key_bytes = 32;
inline constexpr std::size_t signature_bytes = 64;

static_assert(public_key_bytes == id_bytes, "a player's id is the public key in hex");

/// A player is an Ed25519 key: there is no account and no password.
class PlayerKey {
 public:
  static PlayerKey generate();

  /// Empty unless `hex` is what `secret_hex` gives.
  static std::optional<PlayerKey> from_secret_hex(std::string_view hex);

  /// The 32-byte Ed25519 seed.
  [[nodiscard]] std::string secret_hex() const;
  [[nodiscard]] std::string public_key() const;
  [[nodiscard]] std::string player_id() const;
  [[nodiscard]] std::string sign(std::string_view message) const;

 private:
  using Secret = std::array<unsigned char, 32>;

  explicit PlayerKey(const Secret& secret);

  std::array<unsigned char, public_key_bytes> public_{};
  std::array<unsigned char, 64> expanded_{};
};

/// Enough of a player's id to tell two players of one name apart.
inline std::string short_player_id(std::string_view id) {
  constexpr std::size_t digits = 8;
  return std::string(id.substr(0, digits));
}

bool signature_holds(std::string_view public_key, std::string_view message, std::string_view signature);

}  // namespace marbles::proto
