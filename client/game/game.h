#pragma once

#include <functional>
#include <memory>

#include "client/game/keeper.h"
#include "client/game/place.h"
#include "client/game/profile.h"
#include "client/input/hands.h"
#include "client/input/pad_keys.h"
#include "client/screens/screen.h"

namespace marbles::client {

/// All that is in a window: a stack of screens, and what they share. It takes events and time and gives plain
/// data, so tests play it with no window.
class Game {
 public:
  /// Makes the screen for a place, which may lack a seed or a car only if it has runs to take them from.
  using Router = std::function<std::shared_ptr<Screen>(Game&, const Place&)>;

  Game(const std::function<std::filesystem::path()>& find_home, Router router)
      : profile(find_home, notices),
        keeper(profile.home(), notices),
        hands(profile.settings()),
        router_(std::move(router)) {}
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  Game(Game&&) = delete;
  Game& operator=(Game&&) = delete;
  ~Game() = default;

  /// Opens a place over the current one. If one of its mode is open already, that and all above it close
  /// first.
  void go(Place place);

  /// The same, with a screen that is made already.
  void show(const Place& place, std::shared_ptr<Screen> screen);

  void show_dialog(std::shared_ptr<Screen> screen);

  /// The current mode, on another seed.
  void travel(const std::string& seed);

  void copy_link();

  /// With the current seed and car where it has none.
  Place completed(Place place);

  /// Of the screen on top, which keeps it up to date.
  Place& here() { return stack_.back().place; }

  void handle(const SDL_Event& event);
  void advance(std::chrono::nanoseconds frame);

  /// Once it is, there is no screen.
  [[nodiscard]] bool over() const { return stack_.empty(); }
  [[nodiscard]] Screen& screen() const { return *stack_.back().screen; }
  Overlay overlay();
  [[nodiscard]] std::chrono::nanoseconds age() const { return age_; }

  /// The key that is pressed, unless it is being typed or drives the marble.
  SDL_Scancode command_in(const SDL_Event& event);

  Settings& settings() { return profile.settings(); }

  Notices notices;
  Errands errands;
  Profile profile;
  Keeper keeper;
  Hands hands;
  Display display{{1280, 720}};
  /// A server that was named for this start only. Nobody is asked to send it their earlier bests.
  std::string one_off_server;

 private:
  struct Visit {
    Place place;
    std::shared_ptr<Screen> screen;
  };

  void close_from(std::size_t depth);
  void deliver(const SDL_Event& event);
  bool command(const SDL_Event& event);
  void ask_about_earlier_bests();
  void tidy();

  Router router_;
  PadKeys pad_keys_;
  std::chrono::nanoseconds age_{0};
  std::string asked_about_;  ///< The server.
  std::vector<Visit> stack_;
};

}  // namespace marbles::client
