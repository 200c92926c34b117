#include "client/input/pad_keys.h"

#include <cstdlib>
#include <map>

#include "client/input/events.h"

namespace marbles::client {
namespace {

SDL_Scancode key_for(std::uint8_t button) {
  static const std::map<std::int32_t, SDL_Scancode> keys{
      {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_SCANCODE_UP},
      {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_SCANCODE_DOWN},
      {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_SCANCODE_LEFT},
      {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_SCANCODE_RIGHT},
      {SDL_CONTROLLER_BUTTON_A, SDL_SCANCODE_RETURN},
      {SDL_CONTROLLER_BUTTON_B, SDL_SCANCODE_ESCAPE},
      {SDL_CONTROLLER_BUTTON_X, SDL_SCANCODE_SPACE},
      {SDL_CONTROLLER_BUTTON_Y, SDL_SCANCODE_TAB},
      {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDL_SCANCODE_PAGEUP},
      {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_SCANCODE_PAGEDOWN},
      {SDL_CONTROLLER_BUTTON_START, SDL_SCANCODE_PAUSE}};
  return keys.contains(button) ? keys.at(button) : SDL_SCANCODE_UNKNOWN;
}

SDL_Event stroke_of(SDL_Scancode key, bool repeats) {
  SDL_Event event{};
  event.key.type = SDL_KEYDOWN;
  event.key.windowID = pad_window;
  event.key.repeat = repeats ? 1 : 0;
  event.key.keysym.scancode = key;
  return event;
}

}  // namespace

std::optional<SDL_Event> PadKeys::translate(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERBUTTONDOWN) return hold(key_for(event.cbutton.button));
  if (event.type == SDL_CONTROLLERBUTTONUP && key_for(event.cbutton.button) == held_)
    held_ = SDL_SCANCODE_UNKNOWN;
  if (event.type == SDL_CONTROLLERDEVICEREMOVED) *this = {};
  if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY)
    return tilt(event.caxis.axis, event.caxis.value);
  return std::nullopt;
}

std::optional<SDL_Event> PadKeys::tilt(std::size_t axis, std::int16_t value) {
  // Far apart, so that a stick that trembles at the edge presses once.
  constexpr std::int32_t pressing = 20'000;
  constexpr std::int32_t releasing = 12'000;
  constexpr std::array<std::array<SDL_Scancode, 2>, 2> arrows{
      {{SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT}, {SDL_SCANCODE_UP, SDL_SCANCODE_DOWN}}};
  const SDL_Scancode key = arrows.at(axis).at(value > 0 ? 1 : 0);
  SDL_Scancode& tilted = tilts_.at(axis);
  if (std::abs(value) < releasing) {
    if (held_ == tilted) held_ = SDL_SCANCODE_UNKNOWN;
    tilted = SDL_SCANCODE_UNKNOWN;
  }
  if (std::abs(value) < pressing || tilted == key) return std::nullopt;
  tilted = key;
  return hold(key);
}

SDL_Event PadKeys::hold(SDL_Scancode key) {
  held_ = key;
  until_repeat_ = std::chrono::milliseconds(400);
  return stroke_of(key, false);
}

std::optional<SDL_Event> PadKeys::repeat(std::chrono::nanoseconds frame) {
  until_repeat_ -= frame;
  if (held_ == SDL_SCANCODE_UNKNOWN || until_repeat_.count() > 0) return std::nullopt;
  until_repeat_ = std::chrono::milliseconds(80);
  return stroke_of(held_, true);
}

}  // namespace marbles::client
