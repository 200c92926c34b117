#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/ui/layout.h"
#include "client/ui/theme.h"

namespace marbles::client {

using Press = std::function<void()>;
using Adjust = std::function<void(std::int32_t step)>;

/// A place that does something. Any of its deeds may be left out.
struct Control {
  Rect area;
  Press press = {};
  Adjust adjust = {};                     ///< Takes the arrows left and right, as −1 and 1.
  std::function<void(float)> slide = {};  ///< Takes a click or a drag, as a share of its width.

  // What a screen reader says of a stop.
  Element::Role role = Element::Role::button;
  std::string name = {};  ///< If empty, the labels on it are its name.
  std::string value = {};
};

/// What a screen reader says in place of the labels in an area, such as the cells of a table's row.
struct Passage {
  Rect area;
  std::string text;
  Element::Role role = Element::Role::text;
};

/// A menu as it is at one moment: what is drawn, and what can be done. It is made anew for each frame and
/// each event, so the two cannot disagree. Its places are on a sheet in the middle of the picture.
struct Form {
  static constexpr float most_width = 760;
  static constexpr float most_height = 560;

  Form(const Display& display, std::size_t focused);

  /// All of it.
  [[nodiscard]] Rect sheet() const { return {0, 0, width, height}; }
  /// The greatest height at which the sheet does not scroll.
  [[nodiscard]] float room() const;
  /// How far it can scroll.
  [[nodiscard]] float overflow() const { return std::max(height - room(), 0.F); }
  /// Call it before anything is on the sheet, which is then centred again, or else scrolls.
  void set_height(float wanted);
  /// The same, to at least that height. On a phone held upright the sheet also grows to fill the picture.
  void need_height(float least);

  /// Where a point of the sheet is in the picture.
  [[nodiscard]] ScreenPoint in_picture(float x, float y) const {
    return {(left + x) / overlay.width, (top + y) / overlay.height};
  }

  /// Returns whether it is to be highlighted.
  bool add_stop(Control control);
  /// Gives the last stop a name for screen readers, where its label is a sign or says too little.
  void name_last_stop(std::string name) { stops.back().name = std::move(name); }

  void fill(const Rect& area, float radius, Ink colour, PanelStyle style = {});
  void write(Label label);
  /// The same, for what is not to be read out, such as a shadow.
  void decorate(Label label);
  /// Over all that is on the sheet, if that scrolls.
  void add_scroll_bar();

  Overlay overlay;
  float width;  ///< Of the sheet.
  float height;
  float left;
  float top;
  float scroll = 0;  ///< How far the sheet is moved up, if it is too tall.
  std::size_t focus;
  /// The stop with the focus or, on a touch screen, the one under a finger.
  std::optional<std::size_t> highlighted;
  std::vector<Control> stops;  ///< Those that the focus visits.
  std::vector<Control> spots;  ///< Short cuts for a pointer. Each lies over a stop whose keys do the same.
  std::vector<Passage> passages;
  Adjust turn_page;  ///< Takes the page keys, and the wheel unless the sheet scrolls.
};

}  // namespace marbles::client
