#include "client/platform/desktop/sdl_input.h"

namespace marbles::client {
namespace {

// The game numbers keys, buttons and axes as SDL does.
static_assert(SDL_SCANCODE_RGUI == static_cast<int>(Key::last_bindable) &&
              SDL_CONTROLLER_BUTTON_DPAD_RIGHT == static_cast<int>(PadButton::right) &&
              SDL_CONTROLLER_AXIS_MAX == static_cast<int>(PadAxis::right_trigger) + 1 &&
              SDL_BUTTON_X2 == static_cast<int>(PointerButton::forward) + 1);

Event key_event(const SDL_KeyboardEvent& event) {
  const auto holds = [&](unsigned modifier) { return (event.keysym.mod & modifier) != 0; };
  return {
      .type = event.type == SDL_KEYDOWN ? EventType::key_down : EventType::key_up,
      .key = event.keysym.scancode > SDL_SCANCODE_RGUI ? Key::none : static_cast<Key>(event.keysym.scancode),
      .letter = static_cast<char32_t>(event.keysym.sym),
      .repeats = event.repeat != 0,
      .shift = holds(KMOD_SHIFT),
      .control = holds(KMOD_CTRL),
      .alt = holds(KMOD_ALT),
      .system = holds(KMOD_GUI)};
}

}  // namespace

SdlInput::SdlInput() {
  // Or else a finger would come a second time, as the mouse.
  SDL_SetHintWithPriority(SDL_HINT_TOUCH_MOUSE_EVENTS, "0", SDL_HINT_OVERRIDE);
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Event SdlInput::finger_event(const SDL_TouchFingerEvent& event) {
  const auto [known, is_new] = fingers_.try_emplace({event.touchId, event.fingerId}, next_finger_);
  if (is_new) ++next_finger_;
  Event touch{.type = event.type == SDL_FINGERDOWN ? EventType::pointer_down : EventType::pointer_move,
              .point = {event.x, event.y},
              .motion = {event.dx, event.dy},
              .dragging = event.type == SDL_FINGERMOTION,
              .from_touch = true,
              .finger = known->second};
  if (event.type == SDL_FINGERUP) {
    touch.type = EventType::pointer_up;
    fingers_.erase(known);
  }
  return touch;
}

std::optional<Event> SdlInput::translate(const SDL_Event& event, Size window) {
  const auto point = [&](int x, int y) {
    return ScreenPoint{static_cast<float>(x) / static_cast<float>(window.width),
                       static_cast<float>(y) / static_cast<float>(window.height)};
  };
  switch (event.type) {
    case SDL_QUIT:
      return Event{EventType::quit};
    case SDL_WINDOWEVENT:
      return event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ? std::optional(Event{EventType::focus_lost})
                                                              : std::nullopt;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      return key_event(event.key);
    case SDL_TEXTINPUT:
      return Event{.type = EventType::text, .text = event.text.text};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      return Event{
          .type = event.type == SDL_MOUSEBUTTONDOWN ? EventType::pointer_down : EventType::pointer_up,
          .button = static_cast<PointerButton>(event.button.button - 1),
          .point = point(event.button.x, event.button.y)};
    case SDL_MOUSEMOTION:
      return Event{.type = EventType::pointer_move,
                   .point = point(event.motion.x, event.motion.y),
                   .motion = point(event.motion.xrel, event.motion.yrel),
                   .dragging = event.motion.state != 0};
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
      // The fingers on a laptop's touchpad are at no place in the picture.
      if (SDL_GetTouchDeviceType(event.tfinger.touchId) > SDL_TOUCH_DEVICE_DIRECT) return std::nullopt;
      return finger_event(event.tfinger);
    case SDL_MOUSEWHEEL:
      return Event{.type = EventType::wheel, .wheel = event.wheel.y};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (event.cbutton.button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) return std::nullopt;
      return Event{.type = event.type == SDL_CONTROLLERBUTTONDOWN ? EventType::pad_down : EventType::pad_up,
                   .pad = event.cbutton.which,
                   .pad_button = static_cast<PadButton>(event.cbutton.button)};
    case SDL_CONTROLLERAXISMOTION:
      if (event.caxis.axis >= SDL_CONTROLLER_AXIS_MAX) return std::nullopt;
      return Event{.type = EventType::pad_axis,
                   .pad = event.caxis.which,
                   .axis = static_cast<PadAxis>(event.caxis.axis),
                   .tilt = event.caxis.value};
    case SDL_CONTROLLERDEVICEADDED:  // An added pad is named by its index, and a removed one by its instance
                                     // id.
      pads_.emplace(SDL_JoystickGetDeviceInstanceID(event.cdevice.which),
                    Pad(SDL_GameControllerOpen(event.cdevice.which), SDL_GameControllerClose));
      return std::nullopt;
    case SDL_CONTROLLERDEVICEREMOVED:
      pads_.erase(event.cdevice.which);
      return Event{.type = EventType::pad_removed, .pad = event.cdevice.which};
    case SDL_DROPFILE:
    case SDL_DROPTEXT: {
      const std::unique_ptr<char, void (*)(void*)> text(event.drop.file, SDL_free);
      if (event.type == SDL_DROPTEXT) return std::nullopt;
      return Event{.type = EventType::file_drop, .text = text.get()};
    }
    default:
      return std::nullopt;
  }
}

}  // namespace marbles::client
