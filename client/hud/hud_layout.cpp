#include "client/hud/hud_layout.h"

#include <algorithm>

namespace marbles::client {
namespace {

HudLayout roomy_layout(const Overlay& overlay, HudRoom room) {
  constexpr float margin = 24;
  constexpr float width = 216;
  const float right = overlay.width - margin - width;
  const float floor = overlay.height - std::max(margin, room.foot + control_gap);
  return {.standing = {margin, margin, width, 84},
          .clock = {overlay.width / 2 - 88, margin, 176, 68},
          .buttons = {right, margin, width, 44},
          .dials = {right, floor - 108, width, 108},
          .map = {overlay.width - margin - 148, margin + 52, 148, 148},
          .caption = {margin, floor - 60, width, 60},
          .list = {margin, margin + 93, width, 26},
          .most_rows = 9,
          .news_middle = 184,
          .count_middle = 240,
          .split_middle = 126,
          .warning_middle = overlay.height * 0.6F};
}

HudLayout compact_layout(const Overlay& overlay, HudRoom room) {
  constexpr float margin = 10;
  constexpr float gap = 6;
  constexpr float height = 52;
  constexpr float below = margin + height + gap;
  const float width = std::min((overlay.width - 2 * margin - 2 * gap) / 3, 140.F);
  const Rect corner{overlay.width - margin - width, margin, width, height};
  const Rect dials = room.has_buttons ? Rect{corner.left, below, width, 44} : corner;
  // In a wide picture, the buttons for the right thumb reach up to the dials.
  const Rect map = overlay.is_narrow() || !overlay.is_short()
                       ? Rect{dials.right() - 84, dials.bottom() + gap, 84, 84}
                       : Rect{dials.left - gap - 84, below, 84, 84};
  // In a narrow picture the lists reach past the middle, so news goes below them.
  const float news_middle = overlay.is_narrow() ? 216 : 104;
  return {.is_compact = true,
          .standing = {margin, margin, width, height},
          .clock = {(overlay.width - width) / 2, margin, width, height},
          .buttons = corner,
          .spare_button = overlay.is_narrow() ? Rect{corner.left - gap - 44, below, 44, 44}
                                              : Rect{corner.left - gap - height, margin, height, height},
          .dials = dials,
          .map = map,
          .list = {margin, below, 170, 24},
          .most_rows = overlay.is_narrow() || overlay.is_short() ? 4U : 9U,
          .news_middle = news_middle,
          .count_middle = news_middle + 62,
          .split_middle = news_middle - 16,
          .warning_middle = overlay.is_narrow() ? overlay.height - 216 : overlay.height * 0.6F};
}

}  // namespace

HudLayout hud_layout(const Overlay& overlay, HudRoom room) {
  const bool is_compact = overlay.touch || overlay.is_short() || overlay.width < 779;
  return is_compact ? compact_layout(overlay, room) : roomy_layout(overlay, room);
}

}  // namespace marbles::client
