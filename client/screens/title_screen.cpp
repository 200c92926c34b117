#include <fmt/core.h>

#include <array>
#include <cmath>
#include <optional>

#include "client/app/menu_screen.h"
#include "client/draws/made_up_names.h"
#include "client/library/address.h"
#include "client/scene/units.h"
#include "client/screens/router.h"
#include "client/screens/text_screen.h"
#include "client/screens/title_layout.h"
#include "client/session/tick_clock.h"
#include "client/session/watched_race.h"
#include "proto/api/daily_seed.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

constexpr std::array field_sizes{1, 2, 3, 6, 12, 25, 50, 100, 250, 500, 1000, 2500, 5000, 9999};

/// Enough to fill the track, and few enough for any phone.
constexpr std::size_t title_racers = 48;

WatchedRace title_race(const std::string& seed, Host& host) {
  WatchedRace race({&newest_race_edition(), seed, made_up_names(seed, title_racers)}, host.executor());
  race.focus_on(WatchedRace::Focus::director);
  return race;
}

/// The ways into the game, over a race down the chosen seed.
class TitleScreen : public MenuScreen {
 public:
  TitleScreen(App& app, const Destination& destination)
      : MenuScreen(app, destination, ""), race_(title_race(destination.seed, app.host)) {}

  [[nodiscard]] Scene scene() const override {
    Scene scene = race_.scene(clock_.blend(race_));
    Form form = blank_form();
    // The camera looks lower, so that what it follows is above the buttons.
    const ScreenPoint aim{0.5F, 1 - title_layout(form, tool_count()).clear_middle};
    Camera& camera = scene.camera;
    camera.target =
        camera.eye + ray_through(camera, app().display.pixels, aim) * length(camera.target - camera.eye);
    return scene;
  }

 private:
  void update(std::chrono::nanoseconds frame) override {
    // The seed and the car may have changed on another screen.
    move_to(app().completed({Mode::title}));
    if (race_.plan().seed != destination().seed) race_ = title_race(destination().seed, app().host);
    clock_.paused = settings().reduced_motion;
    clock_.play(frame, race_);
    race_.take_sound();
  }

  void compose(Form& form) override {
    const TitleLayout layout = title_layout(form, tool_count());
    add_logo(form, layout.logo, form.overlay.is_narrow());
    add_modes(form, layout.modes);
    add_seed(form, layout.seed);
    add_choice(form, layout.racers, "", count_text(settings().racers, "racer"), [this](std::int32_t step) {
      settings().racers = stepped(field_sizes, settings().racers, step);
    });
    form.name_last_stop("Size of the race");
    add_tools(form, layout.tools);
    if (form.overlay.is_small()) return;
    form.write({"Any text is a track", layout.motto.left + 22, layout.motto.middle(), 18, ink::text,
                Align::left, 0, ink::panel});
    add_player(form, layout.player);
    add_hints(form, layout.hints);
  }

  void add_modes(Form& form, const std::array<Rect, 5>& cells) {
    const Press watch = [this] {
      app().go({.mode = Mode::watch, .racers = static_cast<std::size_t>(settings().racers)});
    };
    add_tile(form, cells[0], "Tour", "Start here, and win medals", opening(Mode::tour), ink::gold);
    add_tile(form, cells[1], "Play", "Go far on this track", opening(Mode::garage), ink::green);
    add_tile(form, cells[2], "Watch", "Up to 9999 marbles", watch, ink::blue);
    add_tile(form, cells[3], "Draw", "Race your names", opening(Mode::draw), ink::magenta);
    add_tile(form, cells[4], "Rooms", "Race together, live", opening(Mode::room), ink::violet);
  }

  [[nodiscard]] bool can_quit() const { return app().host.traits().has_own_window; }
  [[nodiscard]] std::size_t tool_count() const { return can_quit() ? 6 : 5; }
  Press opening(Mode mode) {
    return [this, mode] { go(mode); };
  }

  void add_tools(Form& form, const Rect& row) {
    const std::vector<Rect> cells = row_in(row, tool_count(), 6);
    add_tool(form, cells[0], "Daily", [this] { app().go({Mode::garage, proto::daily_seed()}); });
    add_tool(form, cells[1], "Loop", opening(Mode::loop));
    add_tool(form, cells[2], "Replays", opening(Mode::replays));
    add_tool(form, cells[3], "Boards", opening(Mode::boards));
    add_tool(form, cells[4], "Settings", opening(Mode::settings));
    if (!can_quit()) return;
    quit_stop_ = form.stops.size();
    add_tool(form, cells[5], "Quit", [this] { close(); });
  }

  void add_hints(Form& form, const Rect& area) const {
    const auto cap = [&](Key key) { return app().input.cap_of(key); };
    const std::string hints =
        form.overlay.pad
            ? "LB RB  seeds visited"
            : fmt::format("{}  new seed  ·  {} {}  seeds visited  ·  {}  copy a link", cap(Key::n),
                          cap(Key::left_bracket), cap(Key::right_bracket), cap(Key::l));
    if (!form.overlay.touch && text_width(hints, 13) < area.width - 20)
      form.write({hints, area.centre(), area.middle(), 13, ink::quiet, Align::centre, 0, ink::panel});
  }

  void add_player(Form& form, const Rect& area) const {
    const std::string& name = settings().name;
    const std::string server = settings().server.empty() ? "no server" : without_login(settings().server);
    form.write({name.empty() ? server : name + "  ·  " + server, area.right() - 10, area.middle(), 13,
                ink::quiet, Align::right, area.width - 20, ink::panel});
  }

  bool intercept(const Event& event) override {
    if (!is_shortcut(event, U'v')) return false;
    if (const std::optional<std::string> fault = go_to_typed(app(), app().host.clipboard()))
      app().notices.tell(*fault);
    return true;
  }

  void go_back() override {
    if (quit_stop_) focus_on(*quit_stop_);
  }

  void add_seed(Form& form, Rect area) {
    form.turn_page = [this](std::int32_t step) { show_seed(settings().seed = app().profile.visited(step)); };
    const bool is_roomy = area.width > 340;
    const Rect random = area.take_right(is_roomy ? 124 : finger_size, 6).grown(0, -1).moved(0, -1);
    const std::string seed = proto::shown_seed(destination().seed);
    const Press ask = [this] { ask_for_seed(app()); };
    if (is_roomy) {
      form.fill(area, corner::control, ink::card);
      const Rect name = area.take_left(68, 0);
      form.decorate({"Seed", name.centre(), name.middle(), 17, ink::quiet, Align::centre});
    }
    add_choice(form, area, "", seed, form.turn_page, ask);
    form.name_last_stop("Seed");
    form.stops.back().role = Element::Role::button;
    add_button(form, random, is_roomy ? "Random" : "", [this] { show_seed(random_seed()); });
    if (!is_roomy) add_icon(form, random, icon::dice, 24, ink::good);
    form.name_last_stop("Random seed");
  }

  void show_seed(const std::string& seed) {
    app().profile.remember_seed(seed);
    update({});
  }

  WatchedRace race_;
  TickClock clock_;
  std::optional<std::size_t> quit_stop_;
};

}  // namespace

std::shared_ptr<Screen> title_screen(App& app, const Destination& destination) {
  return std::make_shared<TitleScreen>(app, destination);
}

}  // namespace marbles::client
