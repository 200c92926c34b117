#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <thread>

#include "client/game/menu_screen.h"
#include "client/menus/router.h"
#include "client/play/play_screen.h"

namespace marbles::scenarios {

/// Sits at a game that has no window, and does only what a person can: reads, presses, types and clicks.
class Player {
 public:
  explicit Player(const std::filesystem::path& home) : game([home] { return home; }, client::screen_for) {}

  void key(SDL_Scancode code, SDL_EventType type = SDL_KEYDOWN, std::uint16_t modifiers = KMOD_NONE) {
    SDL_Event event{};
    event.type = type;
    event.key.keysym = {code, SDL_GetKeyFromName(SDL_GetScancodeName(code)), modifiers, 0};
    game.handle(event);
  }

  void tap(std::initializer_list<SDL_Scancode> codes) {
    for (const SDL_Scancode code : codes) {
      key(code);
      key(code, SDL_KEYUP);
      settle();
    }
  }

  void push(std::initializer_list<SDL_GameControllerButton> buttons) {
    for (const SDL_GameControllerButton button : buttons) {
      for (const SDL_EventType type : {SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP}) {
        SDL_Event event{};
        event.cbutton = {.type = type, .button = static_cast<std::uint8_t>(button)};
        game.handle(event);
      }
      settle();
    }
  }

  /// At most 31 bytes.
  void type(const std::string& text) {
    SDL_Event event{};
    event.type = SDL_TEXTINPUT;
    text.copy(std::data(event.text.text), sizeof event.text.text - 1);
    game.handle(event);
  }

  /// On the pixel at which the first label with that text is drawn, or that many units to its right.
  void click(const std::string& text, float aside = 0) {
    const client::Overlay overlay = game.overlay();
    for (const auto& item : overlay.items) {
      const auto* label = std::get_if<client::Label>(&item);
      if (label == nullptr || label->text != text) continue;
      const float to_mouse = overlay.pixels_per_unit * static_cast<float>(game.display.window.width) /
                             static_cast<float>(game.display.pixels.width);
      for (const SDL_EventType type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        SDL_Event event{};
        event.button = {.type = type,
                        .button = SDL_BUTTON_LEFT,
                        .x = static_cast<int>((label->x + aside) * to_mouse),
                        .y = static_cast<int>(label->middle * to_mouse)};
        game.handle(event);
      }
      settle();
      return;
    }
    FAIL() << "nothing says \"" << text << "\" in " << testing::PrintToString(texts());
  }

  /// Lets the other threads finish, with no time passing in the game.
  void settle() {
    for (std::int32_t round = 0; round < 3; ++round) {
      game.errands.wait_for_all();
      game.advance({});
    }
  }

  void wait(std::chrono::milliseconds time) {
    constexpr std::chrono::milliseconds frame{50};
    for (; time.count() > 0; time -= frame) game.advance(frame);
  }

  void go(const client::Place& place) {
    game.go(place);
    settle();
  }

  /// Holds the throttle for that long from the start, and ends the run. Returns its distance.
  std::int64_t drive(std::chrono::milliseconds time) {
    tap({SDL_SCANCODE_R});
    key(SDL_SCANCODE_UP);
    wait(time);
    key(SDL_SCANCODE_UP, SDL_KEYUP);
    tap({SDL_SCANCODE_DELETE});
    return state().progress.distance_mm;
  }

  std::vector<std::string> texts() {
    std::vector<std::string> all;
    for (const auto& item : game.overlay().items) {
      if (const auto* label = std::get_if<client::Label>(&item)) all.push_back(label->text);
    }
    return all;
  }

  /// All that is on the screen, as one line.
  std::string reading() { return fmt::format("{}", fmt::join(texts(), " ")); }

  /// For what the courier's thread does. Gives up after half a minute.
  bool comes_to_read(const std::string& text) {
    for (std::int32_t look = 0; look < 3000 && reading().find(text) == std::string::npos; ++look) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
      settle();
    }
    return reading().find(text) != std::string::npos;
  }

  [[nodiscard]] std::string title() const { return game.screen().title(); }

  template <typename Screen>
  [[nodiscard]] Screen& at() const {
    return dynamic_cast<Screen&>(game.screen());
  }
  [[nodiscard]] const RunState& state() const { return at<client::PlayScreen>().attempt().run().state(); }

  client::Game game;
};

}  // namespace marbles::scenarios
