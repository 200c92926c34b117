#pragma once

#include <map>
#include <optional>

#include "client/platform/event.h"

namespace marbles::client {

/// What one event has added to a movement of the hand.
struct Gesture {
  ScreenPoint drag = {};  ///< As shares of the picture.
  float spread = 1;       ///< By what factor two fingers have moved apart.
  std::optional<ScreenPoint> tap = {};

  [[nodiscard]] bool moves() const { return drag != ScreenPoint{} || spread != 1; }
};

/// Tells taps, drags and pinches apart, for the mouse and for fingers. It follows only the pointers whose
/// press it has seen, so a press that a button has taken moves nothing.
class Gestures {
 public:
  Gesture read(const Event& event, Size picture);

 private:
  Gesture move(const Event& event, ScreenPoint& last, Size picture);

  std::map<std::int32_t, ScreenPoint> pressed_;  ///< By finger, or −1 for the mouse.
  bool may_be_tap_ = false;
};

}  // namespace marbles::client
