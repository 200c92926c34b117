#pragma once

#include <utf8proc.h>

#include <array>
#include <string>
#include <string_view>

// What the rules for text ask of utf8proc. Only `proto` is built with that library.

namespace marbles::proto {

/// Trimming and composing shorten text, but nobody means a seed or a name by more than this.
inline constexpr std::size_t max_typed_bytes = 4096;

inline const utf8proc_property_t& properties_of(char32_t point) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(point));
}

/// Unicode's White_Space property.
inline bool is_space(char32_t point) {
  const auto category = properties_of(point).category;
  return (point >= U'\t' && point <= U'\r') || point == 0x85 || category == UTF8PROC_CATEGORY_ZS ||
         category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

inline bool is_control(char32_t point) { return properties_of(point).category == UTF8PROC_CATEGORY_CC; }

inline std::string to_utf8(std::u32string_view points) {
  std::string text;
  for (const char32_t point : points) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(bytes.begin(),
                bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(point), bytes.data()));
  }
  return text;
}

}  // namespace marbles::proto
