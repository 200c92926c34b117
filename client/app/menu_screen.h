#pragma once

#include "client/app/app.h"
#include "client/ui/form_focus.h"
#include "client/ui/widgets.h"

namespace marbles::client {

/// A screen with a form on it. Unless it says otherwise, the seed's sky is behind it and going back closes
/// it.
class MenuScreen : public Screen {
 public:
  void handle(const Event& event, const Display& display) final;
  void advance(std::chrono::nanoseconds frame) final;
  Overlay overlay(const Display& display) final { return form_for(display).overlay; }
  std::vector<Element> elements(const Display& display) override;
  [[nodiscard]] Scene scene() const override;
  [[nodiscard]] std::string title() const override;
  Sound take_sound() override;

  Form form_for(const Display& display);

 protected:
  /// `name` is for the window's title.
  MenuScreen(App& app, Destination destination, std::string name)
      : app_(&app), destination_(std::move(destination)), name_(std::move(name)) {}

  virtual void compose(Form& form) = 0;

  /// Sees each event first, and returns whether that is the end of it.
  virtual bool intercept(const Event& /*event*/) { return false; }

  /// Called in each frame.
  virtual void update(std::chrono::nanoseconds /*frame*/) {}
  /// Called in the first frame, and again whenever the player's runs or their standing have changed.
  virtual Task<> read_runs() { co_return; }
  void read_runs_again() { revision_.reset(); }
  virtual void go_back() { close(); }

  /// At the left of the footer. Returns the rest of that.
  Rect add_back_button(Form& form);

  /// Here, in another mode.
  void go(Mode mode, std::vector<std::string> runs = {});

  /// The sheet as `compose` gets it, for what needs to know the layout outside that.
  [[nodiscard]] Form blank_form() const { return focus_.blank_form(app_->display); }

  /// For the screen on top, when it stays open on another seed or in another car.
  void move_to(const Destination& destination) { destination_ = app_->here() = destination; }
  void choose_car(const std::string& car);
  void focus_on(std::size_t stop) { focus_.focus_on(stop); }

  [[nodiscard]] App& app() const { return *app_; }
  [[nodiscard]] Settings& settings() const { return app_->settings(); }
  [[nodiscard]] const Destination& destination() const { return destination_; }
  [[nodiscard]] float seconds() const;

 private:
  App* app_;
  Destination destination_;
  std::string name_;
  FormFocus focus_;
  std::optional<std::int64_t> revision_;
  Task<> reading_;
  bool clicked_ = false;
};

}  // namespace marbles::client
