#pragma once

#include <optional>

#include "client/platform/event.h"
#include "client/ui/form.h"

namespace marbles::client {

/// Works a form with the keys or the mouse.
class FormFocus {
 public:
  /// Returns whether the focus moved or something was done.
  bool handle(const Event& event, const Form& form);

  /// Whether it is a press of one of the keys that work forms. A menu has first call on those.
  static bool takes(const Event& event);

  [[nodiscard]] std::size_t focus() const { return focus_; }
  void focus_on(std::size_t stop) { focus_ = stop; }

 private:
  bool strike(const Event& event, const Form& form);
  bool point(const Event& event, const Form& form);

  std::size_t focus_ = 0;
  std::optional<std::size_t> dragged_;  ///< Among the spots.
};

}  // namespace marbles::client
