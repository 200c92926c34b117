#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "client/input/touch_controls.h"

namespace marbles::scenarios {

/// Two thumbs that do on a touch screen what a pilot means. The left one never lifts, and takes time to
/// slide. The right one can be on only one button at a time.
class Thumbs {
 public:
  explicit Thumbs(client::Point picture) : picture_(picture) {}

  /// What they do in one tick.
  std::vector<client::Event> follow(Input wish) {
    std::vector<client::Event> events{move_left_thumb(wish)};
    const std::optional<client::Action> wanted = button_for(wish);
    if (wanted == button_) return events;
    // A slide from boost to jump would hold both.
    const bool slides =
        button_ && wanted && (wanted != client::Action::jump || (wish.buttons & button::boost) != 0);
    if (button_ && !slides) events.push_back(event(EventType::pointer_up, place_of(*button_), 1));
    if (wanted)
      events.push_back(
          event(slides ? EventType::pointer_move : EventType::pointer_down, place_of(*wanted), 1));
    button_ = wanted;
    return events;
  }

 private:
  using EventType = client::EventType;

  static std::optional<client::Action> button_for(Input wish) {
    if ((wish.buttons & button::jump) != 0) return client::Action::jump;
    if (wish.throttle < 0) return client::Action::brake;
    return (wish.buttons & button::boost) != 0 ? std::optional(client::Action::boost) : std::nullopt;
  }

  client::Event move_left_thumb(Input wish) {
    constexpr float stride = 12;  // Units a tick, or about 11 cm a second on a phone.
    const client::Point rest = client::resting_stick(picture_);
    if (!left_) return event(EventType::pointer_down, left_.emplace(rest), 0);
    const client::Point goal{rest.x + from_axis(wish.steer) * client::touch_tuning.travel,
                             rest.y + (wish.throttle == 0 ? client::touch_tuning.coasting_pull + 8 : 0)};
    left_ = {std::clamp(goal.x, left_->x - stride, left_->x + stride),
             std::clamp(goal.y, left_->y - stride, left_->y + stride)};
    return event(EventType::pointer_move, *left_, 0);
  }

  [[nodiscard]] client::Point place_of(client::Action action) const {
    const auto buttons = client::touch_buttons(picture_);
    return std::ranges::find(buttons, action, &client::TouchButton::action)->centre;
  }

  [[nodiscard]] client::Event event(EventType type, client::Point place, std::int32_t finger) const {
    return {.type = type,
            .point = {place.x / picture_.x, place.y / picture_.y},
            .from_touch = true,
            .finger = finger};
  }

  client::Point picture_;
  std::optional<client::Point> left_;
  std::optional<client::Action> button_;
};

}  // namespace marbles::scenarios
