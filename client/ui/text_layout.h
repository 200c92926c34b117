#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/ui/layout.h"
#include "client/ui/theme.h"

// How much room text takes. It is estimated with no typesetter, so that a layout is the same on every host.
// Where the estimate falls short, a label's `max_width` still keeps the text in its place.

namespace marbles::client {

inline constexpr float least_text_size = 12;
/// From one line to the next, as a share of the size.
inline constexpr float line_pitch = 1.4F;

float text_width(std::string_view text, float size);

/// Where a label is drawn, in the label's own coordinates.
Rect area_of(const Label& label);

/// Smaller, down to the least size, if its text would otherwise be cut short.
Label shrunk_to_fit(Label label);

/// The lines of a label's text, broken between words to fit its `max_width`. The first is in its place.
std::vector<Label> lines_of(const Label& label, std::size_t most_lines);

}  // namespace marbles::client
