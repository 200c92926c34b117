#include "client/input/touch_controls.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace marbles::client {
namespace {

std::optional<Action> button_near(Point place, Point picture) {
  const auto gap = [&](const TouchButton& button) {
    return std::hypot(place.x - button.centre.x, place.y - button.centre.y) - button.radius;
  };
  const TouchButton nearest = std::ranges::min(touch_buttons(picture), {}, gap);
  return gap(nearest) <= touch_tuning.button_reach ? std::optional(nearest.action) : std::nullopt;
}

}  // namespace

std::array<TouchButton, 3> touch_buttons(Point picture) {
  return {{{Action::boost, {picture.x - 62, picture.y - 68}, 44},
           {Action::jump, {picture.x - 56, picture.y - 162}, 38},
           {Action::brake, {picture.x - 150, picture.y - 54}, 34}}};
}

Point resting_stick(Point picture) { return {80, picture.y - 92}; }

void TouchControls::land(const Event& event, Point picture) {
  picture_ = picture;
  const Point place{event.point.x * picture.x, event.point.y * picture.y};
  const std::optional<Action> button = button_near(place, picture);
  fingers_.insert_or_assign(event.finger, Finger{place, place, button, button});
  latch_buttons();
}

void TouchControls::handle(const Event& event) {
  if (!event.from_touch || !fingers_.contains(event.finger)) return;
  if (event.type == EventType::pointer_move) move(fingers_.at(event.finger), event.point);
  if (event.type == EventType::pointer_up) fingers_.erase(event.finger);
  latch_buttons();
}

void TouchControls::move(Finger& finger, ScreenPoint point) const {
  finger.place = {point.x * picture_.x, point.y * picture_.y};
  if (finger.button) {
    // The player's eyes are on the track, so a thumb that drifts off its button keeps it.
    finger.button = button_near(finger.place, picture_).value_or(*finger.button);
    return;
  }
  constexpr float travel = touch_tuning.travel;
  constexpr float longest_pull = touch_tuning.braking_pull * 1.2F;
  finger.origin = {std::clamp(finger.origin.x, finger.place.x - travel, finger.place.x + travel),
                   std::clamp(finger.origin.y, finger.place.y - longest_pull, finger.place.y + travel)};
  finger.steering.move(static_cast<std::int16_t>((finger.place.x - finger.origin.x) / travel * 32'000));
}

void TouchControls::latch_buttons() {
  for (const Action action : {Action::boost, Action::jump, Action::brake}) {
    const bool is_held = holds(action);
    if (std::exchange(is_latched_.at(static_cast<std::size_t>(action)), is_held) != is_held)
      is_held ? latch_.press(action) : latch_.release(action);
  }
}

Input TouchControls::next_input() {
  Input input = latch_.next_input();
  float steer = 0;
  float pull = 0;
  for (const Finger& stick : sticks()) {
    steer += stick.steering.value(touch_tuning.dead_zone);
    pull = std::max(pull, stick.place.y - stick.origin.y);
  }
  input.steer = to_axis(steer);
  if (input.throttle != 0 || fingers_.empty()) return input;
  if (pull < touch_tuning.coasting_pull) input.throttle = full_axis;
  if (pull >= touch_tuning.braking_pull) input.throttle = -full_axis;
  return input;
}

bool TouchControls::holds(Action action) const {
  return std::ranges::any_of(fingers_, [&](const auto& finger) { return finger.second.holds(action); });
}

std::vector<TouchControls::Finger> TouchControls::sticks() const {
  std::vector<Finger> found;
  for (const auto& [number, finger] : fingers_) {
    if (!finger.button) found.push_back(finger);
  }
  return found;
}

}  // namespace marbles::client
