#include "client/screens/replay_screen.h"

#include "client/hud/hud.h"
#include "client/input/viewer_keys.h"
#include "client/library/exports.h"
#include "client/scene/units.h"
#include "client/screens/play/play_screen.h"

namespace marbles::client {
namespace {

struct ReplayView {
  const char* name;
  std::optional<Framing> framing;
};

const std::array<ReplayView, 5> replay_views{
    {{"Chase", {}},
     {"Close", Framing{.behind = 1.2F, .ahead = 3, .height = 0.6F}},
     {"Far", Framing{.behind = 4, .ahead = 5, .height = 1.6F}},
     {"Facing", Framing{.behind = -2.2F, .ahead = -3, .height = 1.1F}},
     {"Orbit", {}}}};
constexpr std::size_t orbit_view = 4;
constexpr float deck_height = 96;

/// The stick as a dot in a square, and a lamp for each button.
void add_inputs(Overlay& overlay, Input input) {
  const float left = overlay.width - hud_margin - 216;
  overlay.add(Panel{left, hud_margin, 216, 100, hud_corner, ink::panel});
  overlay.add(Panel{left + 12, hud_margin + 12, 76, 76, 12, ink::text.faded(0.12F)});
  overlay.add(Panel{left + 49, hud_margin + 18, 2, 64, 0, ink::text.faded(0.2F)});
  overlay.add(Panel{left + 18, hud_margin + 49, 64, 2, 0, ink::text.faded(0.2F)});
  overlay.add(Panel{left + 40 + 26 * from_axis(input.steer), hud_margin + 40 - 26 * from_axis(input.throttle),
                    20, 20, 10, ink::gold});
  float top = hud_margin + 12;
  for (const auto& [name, bit] :
       {std::pair{"BOOST", button::boost}, {"JUMP", button::jump}, {"BACK", button::back}}) {
    const bool lit = (input.buttons & bit) != 0;
    overlay.add(Panel{left + 100, top, 104, 22, 11, lit ? ink::gold : ink::text.faded(0.12F)});
    overlay.add(Label{name, left + 152, top + 11, 12, lit ? ink::dark : ink::quiet, Align::centre});
    top += 27;
  }
}

}  // namespace

bool ReplayScreen::intercept(const Event& event) {
  using enum ViewerCommand;
  const bool is_over_world = event.type == EventType::pointer_move &&
                             event.point.y < 1 - (deck_height + 40) / Overlay(app().display).height;
  if (view_ == orbit_view && (event.type == EventType::wheel || is_over_world))
    return steer_orbit(orbit_, event);
  const ViewerCommand shared = viewer_command(event);
  if (shared == pause) toggle_pause();
  if (shared == slower || shared == faster) tick_clock_.change_pace(shared == slower ? -1 : 1);
  if (shared == step_back || shared == step_on) step(shared == step_back ? -1 : 1);
  if (shared == next_camera) change_view(1);
  if (shared == hide_hud) bare_ = !bare_;
  if (shared == restart || struck_key(event) == Key::home) sought_ = 0;
  if (struck_key(event) == Key::end) sought_ = max_run_ticks;
  if (command_key(event) == Key::e) export_file();
  if (command_key(event) == Key::g) race();
  return shared != none;
}

void ReplayScreen::toggle_pause() {
  if (playback_.over()) sought_ = 0;
  tick_clock_.paused = !tick_clock_.paused && !playback_.over();
}

void ReplayScreen::step(std::int32_t ticks) {
  tick_clock_.paused = true;
  sought_ = sought_.value_or(playback_.position()) + ticks;
}

void ReplayScreen::change_view(std::int32_t step) {
  view_ = stepped_index(view_, replay_views.size(), step);
  std::optional<Framing> framing = replay_views.at(view_).framing;
  if (framing) framing->steady = settings().reduced_motion;
  playback_.frame(framing);
}

void ReplayScreen::export_file() {
  const proto::RunFile& run = playback_.verified()->file;
  app().notices.await_file(app().host.offer_file(run_file_name(run.result), run.bytes));
}

void ReplayScreen::race() {
  Destination there = destination();
  there.mode = Mode::play;
  app().show(there, std::make_shared<PlayScreen>(app(), there, std::vector{playback_.verified()}));
}

void ReplayScreen::update(std::chrono::nanoseconds frame) {
  if (const std::optional<std::int32_t> tick = std::exchange(sought_, std::nullopt)) {
    playback_.seek(*tick);
    return;
  }
  tick_clock_.play(frame, playback_);
}

void ReplayScreen::add_timeline(Form& form, const Rect& area) {
  const VerifiedRun& verified = *playback_.verified();
  const auto ticks = static_cast<float>(verified.result().ticks);
  const Adjust skip = [this](std::int32_t step) {
    sought_ = sought_.value_or(playback_.position()) + step * (tick_clock_.paused ? 1 : 5) * ticks_per_second;
  };
  const bool focused = form.add_stop({area, [this] { toggle_pause(); }, skip});
  const Rect bar{area.left + 84, area.middle() - 4, area.width - 168, 8};
  const auto at = [&](std::int32_t tick) { return bar.width * static_cast<float>(tick) / ticks; };
  form.spots.push_back({{bar.left, area.top, bar.width, area.height}, {}, {}, [this, ticks](float share) {
                          sought_ = static_cast<std::int32_t>(share * ticks);
                        }});
  form.fill(bar, 4, ink::text.faded(0.2F));
  form.fill({bar.left, bar.top, at(playback_.position()), bar.height}, 4, focused ? ink::gold : ink::text);
  for (const std::int32_t split : verified.splits)
    form.fill({bar.left + at(split), bar.top, 1.5F, bar.height}, 0, ink::dark.faded(0.6F));
  form.fill(Rect{bar.left + at(playback_.position()), bar.middle(), 0, 0}.grown(9), 9,
            focused ? ink::gold : ink::text);
  form.write({fine_time_text(playback_.position()), area.left, area.middle(), 14, ink::text});
  form.write(
      {fine_time_text(verified.result().ticks), area.right(), area.middle(), 14, ink::quiet, Align::right});
}

void ReplayScreen::add_buttons(Form& form, float top) {
  Rect area{8, top, 0, 34};
  const auto next = [&](float width) { return area = {area.right() + 8, top, width, area.height}; };
  add_button(form, next(70), tick_clock_.paused || playback_.over() ? "Play" : "Pause",
             [this] { toggle_pause(); });
  add_button(form, next(52), "−1", [this] { step(-1); });
  add_button(form, next(52), "+1", [this] { step(1); });
  add_stepper(form, next(128), fmt::format("{}×", tick_clock_.pace()), [this](std::int32_t step) {
    if (tick_clock_.change_pace(step)) return;
    // A press only ever steps up, so past either end it comes round.
    while (tick_clock_.change_pace(-step)) {
    }
  });
  add_stepper(form, next(140), replay_views.at(view_).name, [this](std::int32_t step) { change_view(step); });
  add_button(form, next(82), "Export", [this] { export_file(); });
  add_button(form, next(82), "Race it", [this] { race(); });
  add_button(form, next(66), "Back", [this] { close(); });
}

void ReplayScreen::compose(Form& form) {
  if (bare_) return;
  Overlay& overlay = form.overlay;
  const proto::Result& result = playback_.verified()->result();
  // The HUD's lower corners sit above the deck.
  overlay.height -= deck_height;
  add_hud(overlay, playback_.run(), playback_.run_view().marble_view(), {result.name});
  overlay.height += deck_height;
  add_inputs(overlay, playback_.input());

  form.top = overlay.height - deck_height - 12;
  form.turn_page = [this](std::int32_t ticks) { step(ticks); };
  form.fill({0, 0, form.width, deck_height}, 20, ink::panel.faded(1.3F));
  add_timeline(form, {16, 8, form.width - 32, 32});
  add_buttons(form, 46);
}

Scene ReplayScreen::scene() const {
  Scene scene = playback_.scene(tick_clock_.blend(playback_));
  scene.may_lag = true;
  if (view_ == orbit_view) {
    Orbit orbit = orbit_;
    orbit.centre = scene.marbles.front().position;
    orbit.yaw += app().display.pad ? seconds() / 4 : 0;
    scene.camera = orbit.camera();
  }
  return scene;
}

}  // namespace marbles::client
