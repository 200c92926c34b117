#pragma once

#include <optional>

#include "client/platform/event.h"
#include "client/ui/form.h"

namespace marbles::client {

/// Works a form with the keys, the mouse, a finger or a screen reader. The mouse presses on its way down. A
/// finger presses as it lifts, since only then does a browser allow the clipboard, sharing and file pickers.
class FormFocus {
 public:
  /// An empty form, with this focus and scrolled this far.
  [[nodiscard]] Form blank_form(const Display& display) const;

  /// Returns whether the focus moved or something was done.
  bool handle(const Event& event, const Form& form);

  /// Whether it is a press of one of the keys that work forms. A menu has first call on those.
  static bool takes(const Event& event);

  [[nodiscard]] std::size_t focus() const { return focus_; }
  void focus_on(std::size_t stop) { focus_ = stop; }

 private:
  /// The finger that last came down.
  struct Touch {
    std::int32_t finger = 0;
    std::optional<Rect> target;  ///< What it would press. There is none once it drags or scrolls.
    float start_y = 0;           ///< In the picture.
    float start_scroll = 0;
    bool is_on_target = false;
  };

  bool strike(const Event& event, const Form& form);
  bool use_element(const Event& event, const Form& form);
  bool use_mouse(const Event& event, const Form& form);
  bool use_finger(const Event& event, const Form& form);
  bool drag_slider(const Event& event, const Form& form);
  bool move_to(std::size_t stop, const Form& form);
  void scroll_to(float scroll, const Form& form);

  std::size_t focus_ = 0;
  float scroll_ = 0;
  std::optional<std::size_t> dragged_;  ///< Among the spots.
  std::optional<Touch> touch_;
};

}  // namespace marbles::client
