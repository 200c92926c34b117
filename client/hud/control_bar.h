#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "client/platform/event.h"
#include "client/ui/form.h"

namespace marbles::client {

/// A button or, with `adjust`, a value between two arrows.
struct BarControl {
  std::string text;
  float width = 0;  ///< The least. It is given, so that nothing moves when a text changes.
  Press press = {};
  Adjust adjust = {};
  std::string name = {};  ///< For a screen reader, where the text says too little.
  bool is_main = false;
};

struct BarContent {
  std::vector<BarControl> controls;  ///< The most wanted first. Those that do not fit go under "More".
  /// Fills a row above them, such as a timeline. Its stops come first.
  std::function<void(Form&, const Rect&)> add_top_row = {};
};

/// The controls of Watch, replays and Loop, at the foot of the picture. It fades when nobody uses it. Its
/// stops remain, for a screen reader.
class ControlBar {
 public:
  /// It stays for as long as it `is_needed`.
  void advance(std::chrono::nanoseconds frame, bool is_needed);
  void wake() { idle_ = {}; }
  void hide();

  [[nodiscard]] float opacity() const;
  [[nodiscard]] bool shows_more() const { return shows_more_; }
  /// How much of the picture's foot it covers. That shrinks as it fades.
  [[nodiscard]] float foot(const Overlay& overlay, const BarContent& content) const;

  /// To a form that spans the picture.
  void add_to(Form& form, const BarContent& content);

 private:
  std::chrono::nanoseconds idle_{0};
  bool shows_more_ = false;
};

/// Lets a form's places be those of the picture, for controls that belong at its edges.
inline void span_picture(Form& form) { form.left = form.top = 0; }

/// Whether a pointer's event is on one of a form's stops.
bool is_on_a_stop(const Event& event, const Form& form);

}  // namespace marbles::client
