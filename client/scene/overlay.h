#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "client/platform/display.h"

namespace marbles::client {

/// A colour as it appears on the screen.
struct Ink {
  std::uint32_t rgb = 0xFFFFFF;
  float opacity = 1;

  [[nodiscard]] constexpr Ink faded(float share) const { return {rgb, opacity * share}; }
};

/// How a panel is painted, if not flat.
struct PanelStyle {
  float shade = 0;  ///< The share of its colour that it has lost at its foot.
  float rim = 0;    ///< If not zero, only a border of that width is drawn.
  float blur = 0;   ///< The width across which its edge fades, as that of a shadow does.
};

/// A rectangle with round corners.
struct Panel {
  float left = 0;
  float top = 0;
  float width = 0;
  float height = 0;
  float radius = 0;
  Ink ink;
  float turn = 0;  ///< Radians clockwise, about its middle.
  PanelStyle style = {};
};

enum class Align : std::uint8_t { left, centre, right };

/// One line of text. It is data, never markup.
struct Label {
  std::string text;
  float x = 0;
  float middle = 0;  ///< The height of the middle of its capitals.
  float size = 0;
  Ink ink = {};
  Align align = Align::left;
  float max_width = 0;         ///< If not zero, longer text is cut short with an ellipsis.
  Ink backing{0, 0};           ///< Of a pill that fits round it.
  float max_height = 0;        ///< If not zero, longer text is not cut: it wraps and shrinks until it fits.
  bool is_decoration = false;  ///< A screen reader skips it.
};

/// What a window is like.
struct Display {
  Size pixels;
  float scale = 0;  ///< A page's pixels for each unit of an overlay, if there is room. Zero follows the size.
  bool pad = false;       ///< Whether the player last used a gamepad.
  bool touch = false;     ///< The same for a touch screen.
  float density = 1;      ///< Pixels for each of a web page's, of which a phone is about 360 across.
  bool is_still = false;  ///< Whether the player wants less motion.
};

/// What is drawn over the world, from back to front, in units from the top left. The picture is at least
/// 780 × 576 of them where that leaves a unit as large as a web page's pixel, and always at least 360 × 360.
struct Overlay {
  explicit Overlay(const Display& display);

  /// As on a phone held upright.
  [[nodiscard]] bool is_narrow() const { return width < 600; }
  /// As on a phone held sideways. A small window is both short and narrow.
  [[nodiscard]] bool is_short() const { return height < 575; }
  [[nodiscard]] bool is_small() const { return is_narrow() || is_short(); }

  float pixels_per_unit;
  float width;
  float height;
  bool pad;
  bool touch;
  bool is_still;
  std::vector<std::variant<Panel, Label>> items;

  void add(const Panel& panel) { items.emplace_back(panel); }
  void add(Label label) { items.emplace_back(std::move(label)); }
};

inline float pixels_per_unit_of(const Display& display) {
  const auto fitting = [&](float width, float height) {
    return std::min(static_cast<float>(display.pixels.width) / width,
                    static_cast<float>(display.pixels.height) / height);
  };
  const float wanted = display.scale > 0 ? display.scale * display.density : fitting(880, 640);
  // In a small window, being legible matters more than leaving room.
  const float least = std::min(display.density, fitting(360, 360));
  return std::max(std::min(wanted, fitting(780, 576)), least);
}

inline Overlay::Overlay(const Display& display)
    : pixels_per_unit(pixels_per_unit_of(display)),
      width(static_cast<float>(display.pixels.width) / pixels_per_unit),
      height(static_cast<float>(display.pixels.height) / pixels_per_unit),
      pad(display.pad),
      touch(display.touch),
      is_still(display.is_still) {}

}  // namespace marbles::client
