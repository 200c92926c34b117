#include "client/input/gestures.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace marbles::client {
namespace {

/// As a share of the picture's shorter side.
float distance_between(ScreenPoint from, ScreenPoint to, Size picture) {
  return std::hypot((to.x - from.x) * static_cast<float>(picture.width),
                    (to.y - from.y) * static_cast<float>(picture.height)) /
         static_cast<float>(std::min(picture.width, picture.height));
}

}  // namespace

Gesture Gestures::read(const Event& event, Size picture) {
  const std::int32_t pointer = event.from_touch ? event.finger : -1;
  if (event.type == EventType::focus_lost) pressed_.clear();
  if (event.type == EventType::pointer_down) {
    pressed_[pointer] = event.point;
    may_be_tap_ = pressed_.size() == 1 && event.button == PointerButton::left;
  }
  if (!pressed_.contains(pointer)) return {};
  if (event.type == EventType::pointer_move) return move(event, pressed_.at(pointer), picture);
  if (event.type != EventType::pointer_up) return {};
  pressed_.erase(pointer);
  return {.tap = may_be_tap_ ? std::optional(event.point) : std::nullopt};
}

Gesture Gestures::move(const Event& event, ScreenPoint& last, Size picture) {
  const float longest_tap = event.from_touch ? 0.025F : 0.006F;
  if (may_be_tap_ && distance_between(last, event.point, picture) <= longest_tap) return {};
  may_be_tap_ = false;
  const auto span = [&] {
    constexpr float least = 0.05F;  // Fingers that meet must not zoom without end.
    return std::max(distance_between(pressed_.begin()->second, pressed_.rbegin()->second, picture), least);
  };
  const float span_before = span();
  const ScreenPoint from = std::exchange(last, event.point);
  if (pressed_.size() > 1) return {.spread = span() / span_before};
  return {.drag = {event.point.x - from.x, event.point.y - from.y}};
}

}  // namespace marbles::client
