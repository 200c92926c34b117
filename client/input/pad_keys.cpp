#include "client/input/pad_keys.h"

#include <cstdlib>
#include <map>

namespace marbles::client {
namespace {

Key key_for(PadButton button) {
  static const std::map<PadButton, Key> keys{{PadButton::up, Key::up},
                                             {PadButton::down, Key::down},
                                             {PadButton::left, Key::left},
                                             {PadButton::right, Key::right},
                                             {PadButton::a, Key::enter},
                                             {PadButton::b, Key::escape},
                                             {PadButton::x, Key::space},
                                             {PadButton::y, Key::tab},
                                             {PadButton::left_shoulder, Key::page_up},
                                             {PadButton::right_shoulder, Key::page_down},
                                             {PadButton::start, Key::pause}};
  return keys.contains(button) ? keys.at(button) : Key::none;
}

Event stroke_of(Key key, bool repeats) {
  return {.type = EventType::key_down, .key = key, .repeats = repeats, .from_pad = true};
}

}  // namespace

std::optional<Event> PadKeys::translate(const Event& event) {
  if (event.type == EventType::pad_down) return hold(key_for(event.pad_button));
  if (event.type == EventType::pad_up && key_for(event.pad_button) == held_) held_ = Key::none;
  if (event.type == EventType::pad_removed) *this = {};
  if (event.type == EventType::pad_axis && event.axis <= PadAxis::left_y)
    return tilt(static_cast<std::size_t>(event.axis), event.tilt);
  return std::nullopt;
}

std::optional<Event> PadKeys::tilt(std::size_t axis, std::int16_t value) {
  // Far apart, so that a stick that trembles at the edge presses once.
  constexpr std::int32_t pressing = 20'000;
  constexpr std::int32_t releasing = 12'000;
  constexpr std::array<std::array<Key, 2>, 2> arrows{{{Key::left, Key::right}, {Key::up, Key::down}}};
  const Key key = arrows.at(axis).at(value > 0 ? 1 : 0);
  Key& tilted = tilts_.at(axis);
  if (std::abs(value) < releasing) {
    if (held_ == tilted) held_ = Key::none;
    tilted = Key::none;
  }
  if (std::abs(value) < pressing || tilted == key) return std::nullopt;
  tilted = key;
  return hold(key);
}

Event PadKeys::hold(Key key) {
  held_ = key;
  until_repeat_ = std::chrono::milliseconds(400);
  return stroke_of(key, false);
}

std::optional<Event> PadKeys::repeat(std::chrono::nanoseconds frame) {
  until_repeat_ -= frame;
  if (held_ == Key::none || until_repeat_.count() > 0) return std::nullopt;
  until_repeat_ = std::chrono::milliseconds(80);
  return stroke_of(held_, true);
}

}  // namespace marbles::client
