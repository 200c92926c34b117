#include "client/input/bindings.h"

#include <SDL_keyboard.h>

#include <algorithm>
#include <map>

namespace marbles::client {
namespace {

constexpr SDL_Scancode no_key = SDL_SCANCODE_UNKNOWN;
constexpr SDL_GameControllerButton no_button = SDL_CONTROLLER_BUTTON_INVALID;

const ActionRow& row_of(Action action) { return action_rows.at(static_cast<std::size_t>(action)); }

void set_keys(Settings& settings, Action action, const Keys& keys) {
  settings.keys[row_of(action).id] = {static_cast<std::uint8_t>(keys[0]), static_cast<std::uint8_t>(keys[1])};
}

}  // namespace

// clang-format off
const std::array<ActionRow, action_count> action_rows{{
    {Action::forward, "forward", "Roll", {SDL_SCANCODE_UP, SDL_SCANCODE_W},
     {SDL_CONTROLLER_BUTTON_DPAD_UP, no_button}, "RT"},
    {Action::brake, "brake", "Brake", {SDL_SCANCODE_DOWN, SDL_SCANCODE_S},
     {SDL_CONTROLLER_BUTTON_DPAD_DOWN, no_button}, "LT"},
    {Action::left, "left", "Steer left", {SDL_SCANCODE_LEFT, SDL_SCANCODE_A},
     {SDL_CONTROLLER_BUTTON_DPAD_LEFT, no_button}, "Stick"},
    {Action::right, "right", "Steer right", {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D},
     {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, no_button}, "Stick"},
    {Action::boost, "boost", "Boost", {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT},
     {SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}, "X"},
    {Action::jump, "jump", "Jump", {SDL_SCANCODE_SPACE, no_key},
     {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}, "A"},
    {Action::back, "checkpoint", "To the checkpoint", {SDL_SCANCODE_BACKSPACE, no_key},
     {SDL_CONTROLLER_BUTTON_B, no_button}, "B"},
    {Action::restart, "restart", "Restart", {SDL_SCANCODE_R, no_key},
     {SDL_CONTROLLER_BUTTON_Y, no_button}, "Y"},
    {Action::retire, "retire", "End the run", {SDL_SCANCODE_DELETE, no_key},
     {SDL_CONTROLLER_BUTTON_BACK, no_button}, "View"},
}};
// clang-format on

Keys keys_of(const Settings& settings, Action action) {
  const auto chosen = settings.keys.find(row_of(action).id);
  if (chosen == settings.keys.end()) return row_of(action).keys;
  Keys keys{};
  for (std::size_t slot = 0; slot < std::min(keys.size(), chosen->second.size()); ++slot)
    keys.at(slot) = static_cast<SDL_Scancode>(chosen->second[slot]);
  return keys;
}

std::optional<Action> action_of(const Settings& settings, SDL_Scancode key) {
  for (const ActionRow& row : action_rows) {
    if (key != no_key && std::ranges::count(keys_of(settings, row.action), key) > 0) return row.action;
  }
  return std::nullopt;
}

std::optional<Action> action_of(SDL_GameControllerButton button) {
  for (const ActionRow& row : action_rows) {
    if (std::ranges::count(row.buttons, button) > 0) return row.action;
  }
  return std::nullopt;
}

void bind(Settings& settings, Action action, std::size_t slot, SDL_Scancode key) {
  if (key > SDL_SCANCODE_RGUI) return;
  if (const std::optional<Action> holder = action_of(settings, key)) {
    const SDL_Scancode replaced = keys_of(settings, action).at(slot);
    Keys held = keys_of(settings, *holder);
    std::ranges::replace(held, key, replaced);
    set_keys(settings, *holder, held);
  }
  Keys keys = keys_of(settings, action);
  keys.at(slot) = key;
  set_keys(settings, action, keys);
}

std::string cap_of(SDL_Scancode key) {
  static const std::map<SDL_Scancode, std::string> signs{{no_key, "—"},
                                                         {SDL_SCANCODE_UP, "↑"},
                                                         {SDL_SCANCODE_DOWN, "↓"},
                                                         {SDL_SCANCODE_LEFT, "←"},
                                                         {SDL_SCANCODE_RIGHT, "→"},
                                                         {SDL_SCANCODE_LSHIFT, "Shift"}};
  if (signs.contains(key)) return signs.at(key);
  // SDL knows the layout only once there is a window.
  const SDL_Keycode letter = SDL_GetKeyFromScancode(key);
  return letter == SDLK_UNKNOWN ? SDL_GetScancodeName(key) : SDL_GetKeyName(letter);
}

std::string cap_of(const Settings& settings, Action action, bool pad) {
  const Keys keys = keys_of(settings, action);
  return pad ? row_of(action).pad_cap : cap_of(keys[0] == no_key ? keys[1] : keys[0]);
}

}  // namespace marbles::client
