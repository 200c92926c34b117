#pragma once

#include "client/game/game.h"
#include "client/ui/cursor.h"
#include "client/ui/widgets.h"

namespace marbles::client {

/// A screen with a form on it. Unless it says otherwise, the seed's sky is behind it and going back closes
/// it.
class MenuScreen : public Screen {
 public:
  void handle(const SDL_Event& event, const Display& display) final;
  void advance(std::chrono::nanoseconds /*frame*/) override {}
  Overlay overlay(const Display& display) final { return form_for(display).overlay; }
  [[nodiscard]] Scene scene() const override;
  [[nodiscard]] std::string title() const override;
  Sound take_sound() override;

  Form form_for(const Display& display);

 protected:
  /// `name` is for the window's title.
  MenuScreen(Game& game, Place place, std::string name)
      : game_(&game), place_(std::move(place)), name_(std::move(name)) {}

  virtual void compose(Form& form) = 0;

  /// Sees each event first, and returns whether that is the end of it.
  virtual bool intercept(const SDL_Event& /*event*/) { return false; }

  /// Called before the first form is made, and again whenever the player's runs or their standing have
  /// changed.
  virtual void read_runs() {}
  virtual void go_back() { close(); }

  /// In the bottom left corner of the sheet.
  void add_back_button(Form& form);

  /// Here, in another mode.
  void go(Mode mode, std::vector<std::string> runs = {});

  /// Where a point of the sheet is in the picture, and what share of its height a length is.
  [[nodiscard]] ScreenPoint in_picture(float x, float y) const;
  [[nodiscard]] float in_picture(float length) const { return length / Overlay(game_->display).height; }

  /// For the screen on top, when it stays open on another seed or in another car.
  void move_to(const Place& place) { place_ = game_->here() = place; }
  void choose_car(const std::string& car);
  void focus_on(std::size_t stop) { cursor_.focus_on(stop); }

  [[nodiscard]] Game& game() const { return *game_; }
  [[nodiscard]] Settings& settings() const { return game_->settings(); }
  [[nodiscard]] const Place& place() const { return place_; }
  [[nodiscard]] float seconds() const;

 private:
  Game* game_;
  Place place_;
  std::string name_;
  Cursor cursor_;
  std::optional<std::int64_t> revision_;
  bool clicked_ = false;
};

}  // namespace marbles::client
