#include "client/screens/loop_screen.h"

#include "client/draws/made_up_names.h"
#include "client/hud/hints.h"
#include "client/hud/lap_hud.h"
#include "client/input/viewer_keys.h"
#include "client/meshes/loop_scenery.h"
#include "client/scene/units.h"
#include "common/random/hasher.h"
#include "proto/text/visible_text.h"

namespace marbles::client {

namespace {

using View = LappedLoop::View;

constexpr std::array<const char*, 3> loop_view_names{"Orbit", "Follow", "Ground"};
constexpr std::array lap_choices{1, 2, 3, 5, 10, 20};
constexpr std::size_t loop_race_field = 12;

}  // namespace

LoopScreen::LoopScreen(App& app, const std::string& seed, View view)
    : ViewerScreen(app, {Mode::loop, seed}, "loop"), lapped_(seed, view, app.settings().reduced_motion) {
  if (app.display.touch) mention("Drag to turn, pinch to zoom", std::chrono::seconds(4));
}

bool LoopScreen::command(const Event& event) {
  if (inspector_) {
    Inspector::is_exit(event) ? inspector_.reset() : inspector_->handle(event, app().display.pixels);
    return true;
  }
  const Key key = pressed_key(event);
  if (key == Key::tab || viewer_command(event) == ViewerCommand::next_camera) next_camera();
  if (key >= Key::digit_1 && key <= Key::digit_3)
    lapped_.view =
        static_cast<View>(static_cast<std::int32_t>(key) - static_cast<std::int32_t>(Key::digit_1));
  if (lapped_.view == View::orbit && steer_orbit(lapped_.orbit, event)) lapped_.orbit_drifts = false;
  if (Inspector::is_toggle(event)) inspect();
  if ((is_enter(key) && !event.from_pad) || (event.from_pad && key == Key::pause)) go_round(Mode::play, 0);
  if (key == Key::r && !event.from_pad) go_round(Mode::watch, loop_race_field);
  // The stick turns the camera, so a pad cannot reach the bar.
  if (event.from_pad && key == Key::enter) app().copy_link();
  if (event.from_pad && key == Key::space) app().switch_seed(random_seed());
  return false;
}

void LoopScreen::follow(const Gesture& gesture) {
  if (!gesture.moves()) return;
  lapped_.view = View::orbit;
  lapped_.orbit_drifts = false;
  steer_orbit(lapped_.orbit, gesture);
}

void LoopScreen::next_camera() {
  const std::size_t view = stepped_index(static_cast<std::size_t>(lapped_.view), loop_view_names.size(), 1);
  lapped_.view = static_cast<View>(view);
  mention(loop_view_names.at(view));
}

void LoopScreen::inspect() {
  const Scene seen = lapped_.scene(1);
  inspector_.emplace(app().host, placed_meshes_of(lapped_.track(), seen.palette), seen.camera,
                     boost::json::object{{"mode", "loop"},
                                         {"seed", destination().seed},
                                         {"generator", to_hex(loop_generator_hash())},
                                         {"track", to_hex(lapped_.track().lap.hash)}});
}

void LoopScreen::go_round(Mode mode, std::size_t racers) {
  app().go({.mode = mode, .seed = destination().seed, .racers = racers, .laps = laps_});
}

void LoopScreen::play(std::chrono::nanoseconds frame) {
  if (!inspector_) tick_clock.play(frame, lapped_);
}

Scene LoopScreen::scene() const {
  Scene scene = lapped_.scene(tick_clock.blend(lapped_));
  if (!inspector_) return scene;
  scene = inspector_->mark(scene);
  keep_fog_beyond_target(scene);
  return scene;
}

void LoopScreen::add_viewer_hud(Overlay& overlay, HudRoom room) {
  constexpr std::int32_t hinted_ticks = 8 * ticks_per_second;
  add_loop_hud(overlay, lapped_, tick_clock.blend(lapped_), room, tags_);
  if (lapped_.watched().race().tick() < hinted_ticks)
    add_key_list(overlay, {{"Enter", "drive it", "Start"},
                           {app().input.cap_of(Key::r), "race it"},
                           {"Tab", "camera", "Y"},
                           {"Drag", "turn", "Stick"},
                           {"Wheel", "zoom", "LB RB"},
                           {app().input.cap_of(Key::grave), "inspect"},
                           {app().input.cap_of(Key::n), "new seed", "X"},
                           {app().input.cap_of(Key::l), "share", "A"},
                           {"Esc", "leave", "B"}});
}

BarContent LoopScreen::bar_content() {
  std::vector<BarControl> controls{
      back_control(),
      {"Drive", 70, [this] { go_round(Mode::play, 0); }},
      {"Race", 66, [this] { go_round(Mode::watch, loop_race_field); }},
      camera_control(loop_view_names.at(static_cast<std::size_t>(lapped_.view)), [this] { next_camera(); }),
      {count_text(laps_, "lap"),
       136,
       {},
       [this](std::int32_t step) { laps_ = stepped(lap_choices, laps_, step); },
       "Laps"},
      {"Share", 66, [this] { app().copy_link(); }},
      {"Inspect", 80, [this] { inspect(); }},
      new_seed_control(),
      mute_control()};
  add_window_controls(controls);
  return {controls};
}

void LoopScreen::add_dialog(Form& form) {
  if (inspector_) inspector_->add_to(form, [this] { inspector_.reset(); });
}

std::string LoopScreen::title() const {
  return "Marbles - " + proto::shown_seed(destination().seed) + (inspector_ ? " - inspect" : " - loop");
}

}  // namespace marbles::client
