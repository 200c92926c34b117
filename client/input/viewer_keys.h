#pragma once

#include <cmath>
#include <cstdint>

#include "client/input/events.h"
#include "client/input/gestures.h"
#include "client/scene/camera.h"

namespace marbles::client {

enum class ViewerCommand : std::uint8_t {
  none,
  pause,
  slower,
  faster,
  step_back,
  step_on,
  next_camera,
  restart,
  hide_hud
};

/// The keys that Watch and replays share. Loop takes only those for the camera and the HUD.
inline ViewerCommand viewer_command(const Event& event) {
  using enum ViewerCommand;
  if (struck_key(event) == Key::comma) return step_back;
  if (struck_key(event) == Key::period) return step_on;
  switch (command_key(event)) {
    case Key::space:
    case Key::pause:
      return pause;
    case Key::minus:
      return slower;
    case Key::equals:
      return faster;
    case Key::c:
      return next_camera;
    case Key::r:
      return restart;
    case Key::h:
      return hide_hud;
    default:
      return none;
  }
}

/// A drag turns an orbit, and a pinch moves it closer.
inline void steer_orbit(Orbit& orbit, const Gesture& gesture) {
  constexpr float notches_to_halve = 5.4F;
  if (!gesture.moves()) return;
  orbit.drag(gesture.drag.x, gesture.drag.y);
  orbit.zoom(std::log2(gesture.spread) * notches_to_halve);
}

/// The arrows turn it too, and the wheel or the page keys move it closer. Returns whether the event did any
/// of that.
inline bool steer_orbit(Orbit& orbit, const Event& event) {
  const auto between_keys = [key = struck_key(event)](Key less, Key more) {
    return (key == more ? 1.F : 0.F) - (key == less ? 1.F : 0.F);
  };
  const float across = 0.02F * between_keys(Key::right, Key::left);
  const float down = 0.02F * between_keys(Key::down, Key::up);
  const float notches = event.type == EventType::wheel ? static_cast<float>(event.wheel)
                                                       : between_keys(Key::page_up, Key::page_down);
  if (across != 0 || down != 0) orbit.drag(across, down);
  if (notches != 0) orbit.zoom(notches);
  return across != 0 || down != 0 || notches != 0;
}

}  // namespace marbles::client
