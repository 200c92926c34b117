#include "client/ui/text_layout.h"

#include <cmath>
#include <sstream>

#include "client/ui/letter_widths.h"

namespace marbles::client {
namespace {

/// That of the character which a byte of UTF-8 begins.
std::int32_t width_begun_by(unsigned char byte) {
  if (byte >= ' ' && byte <= '~') return letter_widths.at(byte - std::size_t{' '});
  if (byte < 0xC0) return 0;
  // Alphabets take two bytes. Chinese, most signs and emoji take more, and are about square.
  return byte < 0xE0 ? 72 : 100;
}

/// A host's name that is wider than a line counts as two words, since its end says whose it is and must not
/// be cut off. Anything longer, such as a link, is left to be cut.
std::vector<std::string> words_of(const Label& label) {
  constexpr std::size_t longest_host = 64;
  std::vector<std::string> words;
  std::istringstream text(label.text);
  for (std::string word; std::getline(text, word, ' ');) {
    const std::size_t joint = word.find_first_of(".-", word.size() / 3);
    if (word.size() <= longest_host && joint != std::string::npos && joint + 1 < word.size() &&
        text_width(word, label.size) > label.max_width) {
      words.push_back(word.substr(0, joint + 1));
      word.erase(0, joint + 1);
    }
    words.push_back(word);
  }
  return words;
}

}  // namespace

float text_width(std::string_view text, float size) {
  std::int64_t hundredths = 0;
  for (const char byte : text) hundredths += width_begun_by(static_cast<unsigned char>(byte));
  // Typesetters round sizes to whole pixels.
  constexpr float allowance = 1.03F;
  return static_cast<float>(hundredths) / 100 * size * allowance;
}

Rect area_of(const Label& label) {
  float width = text_width(label.text, label.size);
  if (label.max_width > 0) width = std::min(width, label.max_width);
  const float share_before = static_cast<float>(label.align) / static_cast<float>(Align::right);
  return {label.x - width * share_before, label.middle - label.size / 2, width, label.size};
}

Label shrunk_to_fit(Label label) {
  if (label.max_width > 0 && text_width(label.text, label.size) > label.max_width)
    label.size = std::max(std::floor(label.max_width / text_width(label.text, 1)), least_text_size);
  return label;
}

std::vector<Label> lines_of(const Label& label, std::size_t most_lines) {
  std::vector<Label> lines;
  Label next = label;
  for (const std::string& word : words_of(label)) {
    next.text = word;
    if (!lines.empty()) {
      std::string& line = lines.back().text;
      const bool fits = text_width(line + ' ' + next.text, label.size) <= label.max_width;
      // A word too many on the last line makes it end in an ellipsis.
      if (fits || lines.size() == most_lines) line += ' ' + next.text;
      if (fits) continue;
      if (lines.size() == most_lines) break;
    }
    lines.push_back(next);
    next.middle += label.size * line_pitch;
  }
  return lines;
}

}  // namespace marbles::client
