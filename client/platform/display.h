#pragma once

#include <cstdint>
#include <string>

namespace marbles::client {

struct Size {
  std::int32_t width = 0;
  std::int32_t height = 0;

  friend constexpr bool operator==(Size, Size) = default;
};

/// A place in the picture, as shares of its width and height from the top left.
struct ScreenPoint {
  float x = 0;
  float y = 0;
};

/// How the game wants its window.
struct WindowState {
  std::string title;
  bool takes_text = false;
  bool hides_pointer = false;
  bool fullscreen = false;
  bool vsync = true;
};

}  // namespace marbles::client
