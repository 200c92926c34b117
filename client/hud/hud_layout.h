#pragma once

#include <cstddef>

#include "client/ui/layout.h"
#include "client/ui/theme.h"

namespace marbles::client {

/// What a screen puts beside the HUD, which then makes way.
struct HudRoom {
  float foot = 0;            ///< The height of what covers the bottom of the picture.
  bool has_buttons = false;  ///< In the top right corner.
};

/// Where the parts of a HUD go. With room to spare they sit in the four corners. In a small picture, and on
/// any touch screen, they are compact and all at the top, since the bottom belongs to the thumbs.
struct HudLayout {
  bool is_compact = false;
  Rect standing;  ///< The distance or the rank.
  Rect clock;
  Rect buttons;
  Rect spare_button = {};  ///< A third, for a touch screen.
  Rect dials;
  Rect map;
  Rect caption = {};
  Rect list;  ///< The first row of rivals or standings.
  std::size_t most_rows = 0;
  float news_middle = 0;   ///< Of a milestone or the choice of car.
  float count_middle = 0;  ///< Of the countdown.
  float split_middle = 0;
  float warning_middle = 0;  ///< Just under the marble, where it is seen and hides no track.
};

HudLayout hud_layout(const Overlay& overlay, HudRoom room = {});

/// Darker towards its foot, and with a bevel.
inline void add_plastic(Overlay& overlay, const Rect& area, Ink colour, float radius) {
  overlay.add(Panel{area.left, area.top, area.width, area.height, radius, colour, 0, {.shade = 0.2F}});
  overlay.add(Panel{area.left,
                    area.top,
                    area.width,
                    area.height,
                    radius,
                    ink::text.faded(0.35F),
                    0,
                    {.shade = 1, .rim = 1.5F}});
}

inline void add_panel(Overlay& overlay, const Rect& area, Ink colour = ink::panel,
                      float radius = corner::panel) {
  overlay.add(Panel{area.left, area.top, area.width, area.height, radius, colour});
}

}  // namespace marbles::client
