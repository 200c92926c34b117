#pragma once

#include <functional>
#include <vector>

#include "client/scene/overlay.h"

namespace marbles::client {

struct Rect {
  float left = 0;
  float top = 0;
  float width = 0;
  float height = 0;

  [[nodiscard]] float right() const { return left + width; }
  [[nodiscard]] float bottom() const { return top + height; }
  [[nodiscard]] float centre() const { return left + width / 2; }
  [[nodiscard]] float middle() const { return top + height / 2; }
  [[nodiscard]] bool holds(float x, float y) const {
    return left <= x && x < right() && top <= y && y < bottom();
  }
  [[nodiscard]] Rect grown(float by) const { return {left - by, top - by, width + 2 * by, height + 2 * by}; }
  [[nodiscard]] Rect moved(float across, float down) const {
    return {left + across, top + down, width, height};
  }
};

using Press = std::function<void()>;
using Adjust = std::function<void(std::int32_t step)>;

/// A place that does something. Any of its deeds may be left out.
struct Control {
  Rect area;
  Press press = {};
  Adjust adjust = {};                     ///< Takes the arrows left and right, as −1 and 1.
  std::function<void(float)> slide = {};  ///< Takes a click or a drag, as a share of its width.
};

/// A menu as it is at one moment: what is drawn, and what can be done. It is made anew for each frame and
/// each event, so the two cannot disagree. Its places are on a sheet in the middle of the picture, which fits
/// any window.
struct Form {
  static constexpr float width = 760;
  static constexpr float height = 560;

  Form(const Display& display, std::size_t focused)
      : overlay(display),
        left((overlay.width - width) / 2),
        top((overlay.height - height) / 2),
        focus(focused) {}

  /// Returns whether it has the focus.
  bool add_stop(Control control) {
    stops.push_back(std::move(control));
    return stops.size() - 1 == focus;
  }

  void fill(const Rect& area, float radius, Ink colour) {
    overlay.add(Panel{left + area.left, top + area.top, area.width, area.height, radius, colour});
  }

  void write(Label label) {
    label.x += left;
    label.middle += top;
    overlay.add(std::move(label));
  }

  Overlay overlay;
  float left;  ///< Of the sheet.
  float top;
  std::size_t focus;
  std::vector<Control> stops;  ///< Those that the focus visits.
  std::vector<Control> spots;  ///< For the mouse alone. They lie over the stops.
  Adjust turn_page;            ///< Takes the page keys and the wheel.
};

}  // namespace marbles::client
