#include <fmt/core.h>

#include <cmath>

#include "client/app/menu_screen.h"
#include "client/draws/made_up_names.h"
#include "client/library/address.h"
#include "client/scene/units.h"
#include "client/screens/router.h"
#include "client/screens/text_screen.h"
#include "client/view/backdrop.h"
#include "common/math/trig.h"
#include "proto/api/daily_seed.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

constexpr float column = 380;
constexpr std::array field_sizes{1, 2, 3, 6, 12, 25, 50, 100, 250, 500, 1000, 2500, 5000, 9999};

class TitleScreen : public MenuScreen {
 public:
  TitleScreen(App& app, const Destination& destination) : MenuScreen(app, destination, "") {}

  [[nodiscard]] Scene scene() const override {
    Scene scene = MenuScreen::scene();
    add_showpiece(scene, app().display.pixels, blank_form().in_picture(610, 310),
                  108 / blank_form().overlay.height, livery_of(destination().car));
    add_moons(scene, destination().seed);
    return scene;
  }

 private:
  void update(std::chrono::nanoseconds /*frame*/) override {
    // The seed and the car may have changed on another screen.
    move_to(app().completed({Mode::title}));
  }

  void compose(Form& form) override {
    constexpr float half = column / 2 - 5;
    constexpr float right = half + 10;
    add_logotype(form);
    add_button(form, {0, 226, column, 62}, "Play", [this] { go(Mode::garage); });
    add_button(form, {0, 302, half, 44}, "Watch", [this] {
      app().go({.mode = Mode::watch, .racers = static_cast<std::size_t>(settings().racers)});
    });
    add_choice(
        form, {right, 302, half, 44}, "", count_text(settings().racers, "racer"),
        [this](std::int32_t step) { settings().racers = stepped(field_sizes, settings().racers, step); });
    add_button(form, {0, 358, half, 44}, "Loop", [this] { go(Mode::loop); });
    add_button(form, {right, 358, half, 44}, "Daily",
               [this] { app().go({Mode::garage, proto::daily_seed()}); });
    add_button(form, {0, 414, half, 44}, "Replays", [this] { go(Mode::replays); });
    add_button(form, {right, 414, half, 44}, "Boards", [this] { go(Mode::boards); });
    add_button(form, {0, 470, half, 44}, "Settings", [this] { go(Mode::settings); });
    quit_stop_ = form.stops.size();
    add_button(form, {right, 470, half, 44}, "Quit", [this] { close(); });
    add_seed(form);
    form.write({form.overlay.pad
                    ? "LB RB  seeds visited"
                    : fmt::format("{}  new seed   ·   {} {}  seeds visited   ·   {}  copy a link",
                                  app().input.cap_of(Key::n), app().input.cap_of(Key::left_bracket),
                                  app().input.cap_of(Key::right_bracket), app().input.cap_of(Key::l)),
                column / 2, 544, 12, ink::quiet, Align::centre, 0, ink::panel});
    form.write({settings().name, 610, 520, 20, ink::text, Align::centre, 280});
    form.write({settings().server.empty() ? "offline" : without_login(settings().server), 610, 544, 12,
                ink::quiet, Align::centre, 280});
  }

  bool intercept(const Event& event) override {
    if (!is_shortcut(event, U'v')) return false;
    if (const std::optional<std::string> fault = go_to_typed(app(), app().host.clipboard()))
      app().notices.tell(*fault);
    return true;
  }

  void go_back() override { focus_on(quit_stop_); }

  void add_logotype(Form& form) const {
    struct Letter {
      const char* text;
      float width;
      std::uint32_t rgb;
    };
    constexpr std::array<Letter, 7> letters{{{"M", 70, 0xFF6670},
                                             {"A", 55, 0xFF9A4A},
                                             {"R", 54, 0xFFC53D},
                                             {"B", 53, 0x6BE8A0},
                                             {"L", 45, 0x4FD6FF},
                                             {"E", 48, 0x8C9CFF},
                                             {"S", 50, 0xE08CFF}}};
    float left = 0;
    for (const auto& [text, width, rgb] : letters) {
      const float middle =
          40 + (settings().reduced_motion ? 0 : 3.5F * std::sin(seconds() * 2 * pi / 3 - left / 70));
      for (const float depth : {7.F, 5.F, 3.F, 1.5F})
        form.write({text,
                    left + width / 2,
                    middle + depth,
                    74,
                    {depth > 6 ? ink::dark.rgb : (rgb >> 1U) & 0x7F7F7FU},
                    Align::centre});
      form.write({text, left + width / 2, middle, 74, {rgb}, Align::centre});
      left += width + 0.8F;
    }
    form.write({"Any text is a track", column / 2, 102, 15, ink::quiet, Align::centre});
  }

  void add_seed(Form& form) {
    const Adjust browse = [this](std::int32_t step) {
      show_seed(settings().seed = app().profile.visited(step));
    };
    form.write({"SEED", 4, 142, 12, ink::quiet});
    add_choice(form, {0, 164, column, 46}, "", proto::shown_seed(destination().seed), browse,
               [this] { ask_for_seed(app()); });
    add_button(form, {column - 110, 126, 110, 28}, "⚄ Random", [this] { show_seed(random_seed()); });
    form.turn_page = browse;
  }

  void show_seed(const std::string& seed) {
    app().profile.remember_seed(seed);
    update({});
  }

  std::size_t quit_stop_ = 0;
};

}  // namespace

std::shared_ptr<Screen> title_screen(App& app, const Destination& destination) {
  return std::make_shared<TitleScreen>(app, destination);
}

}  // namespace marbles::client
