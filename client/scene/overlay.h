#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace marbles::client {

struct Size {
  std::int32_t width = 0;
  std::int32_t height = 0;

  friend constexpr bool operator==(Size, Size) = default;
};

/// A colour as it appears on the screen.
struct Ink {
  std::uint32_t rgb = 0xFFFFFF;
  float opacity = 1;

  [[nodiscard]] constexpr Ink faded(float share) const { return {rgb, opacity * share}; }
};

/// A rectangle with round corners.
struct Panel {
  float left = 0;
  float top = 0;
  float width = 0;
  float height = 0;
  float radius = 0;
  Ink ink;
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
  float max_width = 0;  ///< If not zero, longer text is cut short with an ellipsis.
  Ink backing{0, 0};    ///< Of a pill that fits round it.
};

/// What is drawn over the world, from back to front. Its units are the same on any screen: the picture is
/// at least 960 × 720 of them, from the top left.
struct Overlay {
  explicit Overlay(Size pixels);

  float pixels_per_unit;
  float width;
  float height;
  std::vector<std::variant<Panel, Label>> items;

  void add(const Panel& panel) { items.emplace_back(panel); }
  void add(Label label) { items.emplace_back(std::move(label)); }
};

inline Overlay::Overlay(Size pixels)
    : pixels_per_unit(
          std::min(static_cast<float>(pixels.width) / 960, static_cast<float>(pixels.height) / 720)),
      width(static_cast<float>(pixels.width) / pixels_per_unit),
      height(static_cast<float>(pixels.height) / pixels_per_unit) {}

namespace ink {
inline constexpr Ink text{0xFFFFFF};
inline constexpr Ink quiet{0xC4C2E0};
inline constexpr Ink panel{0x0C0A22, 0.62F};
inline constexpr Ink gold{0xFFC53D};
inline constexpr Ink good{0x6BE8A0};
inline constexpr Ink bad{0xFF6670};
inline constexpr Ink boost{0x4FD6FF};
}  // namespace ink

}  // namespace marbles::client
