#include "proto/text/visible_text.h"

#include <fmt/core.h>

#include "proto/text/text.h"
#include "proto/text/unicode.h"

namespace marbles::proto {
namespace {

constexpr char32_t non_joiner = 0x200C;
constexpr char32_t joiner = 0x200D;
constexpr char32_t text_selector = 0xFE0E;
constexpr char32_t emoji_selector = 0xFE0F;
constexpr char32_t blank_braille = 0x2800;

constexpr bool within(char32_t point, char32_t first, char32_t last) {
  return point >= first && point <= last;
}

/// Unicode's Default_Ignorable_Code_Point, of which utf8proc lacks the unassigned ones, and the placeholders
/// that fonts leave blank.
bool is_invisible(char32_t point) {
  return properties_of(point).ignorable != 0 || point == 0x2065 || within(point, 0xFFF0, 0xFFFC) ||
         point == 0x1D159 || within(point, 0xE0000, 0xE0FFF);
}

bool is_gap(char32_t point) { return is_space(point) || point == blank_braille; }

bool is_pictograph(char32_t point) {
  return properties_of(point).boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC;
}

bool is_virama(char32_t point) { return properties_of(point).combining_class == 9; }

bool is_ideograph(char32_t point) { return within(point, 0x3400, 0x9FFF) || within(point, 0x20000, 0x3FFFF); }

/// A letter or a mark that changes shape with its neighbours.
bool is_shaped(char32_t point) {
  const auto category = properties_of(point).category;
  const bool is_letter_or_mark = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME;
  return is_letter_or_mark && !is_invisible(point) &&
         (within(point, 0x0590, 0x0DFF) ||  // Hebrew, Arabic and the scripts of India, up to Sinhala.
          within(point, 0x0F00, 0x109F) ||  // Tibetan and Myanmar.
          within(point, 0x1780, 0x18AF) ||  // Khmer and Mongolian.
          within(point, 0xFB50, 0xFDFF) || within(point, 0xFE70, 0xFEFC));  // Arabic's presentation forms.
}

/// Whether an invisible character changes the look of those on either side of it.
bool shapes_text(char32_t before, char32_t point, char32_t after) {
  const bool in_word = (is_shaped(before) && is_shaped(after)) || (is_virama(before) && !is_gap(after));
  if (point == non_joiner) return in_word && !is_invisible(after);
  if (point == joiner) {
    const bool is_skin_tone = within(before, 0x1F3FB, 0x1F3FF);
    const bool ends_emoji = is_pictograph(before) || is_skin_tone || before == emoji_selector;
    return in_word || is_virama(before) || (ends_emoji && is_pictograph(after));
  }
  if (point == text_selector || point == emoji_selector) {
    constexpr char32_t keycap = 0x20E3;
    return is_pictograph(before) || after == keycap;
  }
  // The forms of a character that Japanese family names tell apart, and Mongolian's.
  if (within(point, 0xFE00, 0xFE0D) || within(point, 0xE0100, 0xE01EF)) return is_ideograph(before);
  if (within(point, 0x180B, 0x180F)) return within(before, 0x1820, 0x18AA);
  // Tags after a black flag spell a region, such as Wales.
  return within(point, 0xE0020, 0xE007F) && (before == U'🏴' || within(before, 0xE0020, 0xE007E));
}

/// Calls `visit(point, is_hidden)` for each character. A hidden one is invisible and shapes nothing.
template <typename Visit>
void for_each_character(std::string_view text, Visit visit) {
  const std::u32string points = code_points(text) + U' ';
  char32_t before = U' ';
  for (std::size_t index = 0; index + 1 < points.size(); ++index) {
    const char32_t point = points[index];
    const bool is_hidden = is_invisible(point) && !shapes_text(before, point, points[index + 1]);
    if (!is_hidden) before = point;
    visit(point, is_hidden);
  }
}

}  // namespace

tl::expected<std::string, std::string> clean_name(std::string_view typed) {
  const bool is_readable = typed.size() <= max_typed_bytes && to_utf8(code_points(typed)) == typed;
  if (!is_readable) return clean_text(typed);  // Which says why.
  std::u32string kept;
  for_each_character(typed, [&](char32_t point, bool is_hidden) {
    if (!is_hidden) kept += point == blank_braille ? U' ' : point;
  });
  return clean_text(to_utf8(kept));
}

std::string visible_part(std::string_view text) {
  std::u32string kept;
  for_each_character(text, [&](char32_t point, bool is_hidden) {
    const bool is_spare_gap = is_gap(point) && (kept.empty() || kept.back() == U' ');
    if (!is_hidden && !is_spare_gap) kept += is_gap(point) ? U' ' : point;
  });
  if (kept.ends_with(U' ')) kept.pop_back();
  return to_utf8(kept);
}

std::string shown_seed(std::string_view seed) {
  std::string shown;
  for_each_character(seed, [&](char32_t point, bool is_hidden) {
    const bool is_odd_gap = is_gap(point) && (point != U' ' || shown.empty() || shown.ends_with(' ') ||
                                              shown.ends_with("<U+0020>"));
    // Or else a seed could be typed to look like the spelling of another.
    const bool starts_spelling = point == U'+' && shown.ends_with("<U");
    shown += is_hidden || is_odd_gap || is_control(point) || starts_spelling
                 ? fmt::format("<U+{:04X}>", std::uint32_t{point})
                 : to_utf8({&point, 1});
  });
  return shown;
}

}  // namespace marbles::proto
