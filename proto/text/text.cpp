#include "proto/text/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "proto/text/unicode.h"

namespace marbles::proto {
namespace {

constexpr char32_t replacement = 0xFFFD;

/// Controls, and invisible characters that break lines, turn the direction of text or hide in it.
bool is_forbidden(char32_t point) {
  return is_control(point) || point == 0x061C || point == 0x200B || point == 0x200E || point == 0x200F ||
         (point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069) || point == 0xFEFF;
}

const utf8proc_uint8_t* utf8_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

tl::expected<std::string, std::string> composed(std::string_view text, unsigned more_options = 0) {
  const unsigned flags = unsigned{UTF8PROC_STABLE | UTF8PROC_COMPOSE} | more_options;
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): the enum is a set of flags.
  const auto nfc = static_cast<utf8proc_option_t>(flags);
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(utf8_of(text), std::ssize(text), &bytes, nfc);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
  if (size < 0) return tl::unexpected<std::string>("is not valid UTF-8");
  return std::string(bytes, bytes + size);
}

}  // namespace

std::u32string code_points(std::string_view text) {
  std::u32string points;
  while (!text.empty()) {
    utf8proc_int32_t point = 0;
    const utf8proc_ssize_t used = utf8proc_iterate(utf8_of(text), std::ssize(text), &point);
    points += used > 0 ? static_cast<char32_t>(point) : replacement;
    text.remove_prefix(used > 0 ? static_cast<std::size_t>(used) : 1);
  }
  return points;
}

tl::expected<std::string, std::string> clean_text(std::string_view typed) {
  const auto too_long = [] { return tl::unexpected(fmt::format("is longer than {} bytes", max_text_bytes)); };
  if (typed.size() > max_typed_bytes) return too_long();
  const auto normal = composed(typed);
  if (!normal) return tl::unexpected(normal.error());

  std::u32string points = code_points(*normal);
  while (!points.empty() && is_space(points.back())) points.pop_back();
  points.erase(points.begin(), std::ranges::find_if_not(points, is_space));
  if (points.empty()) return tl::unexpected<std::string>("is empty");
  if (const auto bad = std::ranges::find_if(points, is_forbidden); bad != points.end()) {
    return tl::unexpected(
        fmt::format("contains the control or invisible character U+{:04X}", std::uint32_t{*bad}));
  }
  std::string text = to_utf8(points);
  if (text.size() > max_text_bytes) return too_long();
  return text;
}

std::string folded(std::string_view text) {
  return text.empty() ? "" : composed(text, UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK).value_or("");
}

bool is_blank(std::string_view text) { return std::ranges::all_of(code_points(text), is_space); }

tl::expected<void, std::string> check_clean(std::string_view text) {
  const auto clean = clean_text(text);
  if (!clean) return tl::unexpected(clean.error());
  if (*clean != text) return tl::unexpected<std::string>("is not trimmed or not in Unicode NFC");
  return {};
}

std::string printable(std::string_view text, std::size_t max_characters) {
  constexpr std::size_t longest_character = 4;
  std::u32string points = code_points(text.substr(0, (max_characters + 1) * longest_character));
  std::ranges::replace_if(points, is_forbidden, replacement);
  if (points.size() > max_characters) points = points.substr(0, max_characters - 1) + U'…';
  return to_utf8(points);
}

}  // namespace marbles::proto
