#pragma once

#include <array>

#include "client/ui/form.h"

namespace marbles::client {

/// The title's controls keep to the edges of the picture, and leave its middle to the race.
struct TitleLayout {
  Rect logo;
  Rect motto = {};  ///< None in a small picture, like the next two.
  Rect player = {};
  Rect hints = {};
  std::array<Rect, 5> modes = {};  ///< The Tour, Play, Watch, Draw and Rooms.
  Rect seed = {};
  Rect racers = {};
  Rect tools = {};
  float clear_middle = 0.5F;  ///< Of what is left for the race, as a share of the picture's height.
};

/// It makes the sheet as large as the picture.
TitleLayout title_layout(Form& form, std::size_t tools);

}  // namespace marbles::client
