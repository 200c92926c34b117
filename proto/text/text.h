#pragma once

#include <tl/expected.hpp>

#include <cstddef>
#include <string>
#include <string_view>

// Seeds and names: any script, one spelling, and nothing that could disturb the text around them.

namespace marbles::proto {

inline constexpr std::size_t max_text_bytes = 128;

/// Trims a seed or name and puts it in Unicode NFC. The error completes "the seed …" or "the name …".
tl::expected<std::string, std::string> clean_text(std::string_view typed);

/// Whether there is nothing but white space.
bool is_blank(std::string_view text);

/// Succeeds only for text that `clean_text` would leave as it is.
tl::expected<void, std::string> check_clean(std::string_view text);

/// For showing text from outside: broken bytes and forbidden characters become U+FFFD, and anything past
/// `max_characters` an ellipsis.
std::string printable(std::string_view text, std::size_t max_characters = 300);

/// For searching: without case or accents. Empty if it is not UTF-8.
std::string folded(std::string_view text);

/// Broken bytes become U+FFFD.
std::u32string code_points(std::string_view text);

}  // namespace marbles::proto
