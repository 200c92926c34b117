#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace marbles::proto {

inline constexpr std::size_t id_bytes = 32;

/// As bytes, not as hex.
std::string sha256(std::string_view bytes);

/// Lower case.
std::string hex_of(std::string_view bytes);

/// Whether text has the form of a player's or a run's id.
inline bool is_id(std::string_view text) {
  return text.size() == 2 * id_bytes && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace marbles::proto
