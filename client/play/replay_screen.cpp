#include "client/play/replay_screen.h"

#include "client/input/steer_orbit.h"
#include "client/library/album.h"
#include "client/play/play_screen.h"
#include "client/scene/units.h"
#include "client/screens/hud.h"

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

bool ReplayScreen::intercept(const SDL_Event& event) {
  const SDL_Scancode key = struck_key(event);
  const SDL_Scancode command = command_key(event);
  if (view_ == orbit_view && (event.type == SDL_MOUSEWHEEL ||
                              (event.type == SDL_MOUSEMOTION &&
                               point_of(event, game().display.window).y < 1 - in_picture(deck_height + 40))))
    return steer_orbit(orbit_, event, game().display.window);
  if (key == SDL_SCANCODE_COMMA || key == SDL_SCANCODE_PERIOD) step(key == SDL_SCANCODE_COMMA ? -1 : 1);
  if (key == SDL_SCANCODE_MINUS || key == SDL_SCANCODE_EQUALS)
    change_pace(key == SDL_SCANCODE_MINUS ? -1 : 1);
  if (key == SDL_SCANCODE_HOME || key == SDL_SCANCODE_END)
    sought_ = key == SDL_SCANCODE_HOME ? 0 : max_run_ticks;
  if (command == SDL_SCANCODE_C) change_view(1);
  if (command == SDL_SCANCODE_E) export_file();
  if (command == SDL_SCANCODE_G) race();
  if (command == SDL_SCANCODE_H) bare_ = !bare_;
  const bool pauses = pressed_key(event) == SDL_SCANCODE_SPACE || pressed_key(event) == SDL_SCANCODE_PAUSE;
  if (pauses) toggle_pause();
  return pauses;
}

void ReplayScreen::toggle_pause() {
  if (playback_.at_end()) sought_ = 0;
  paused_ = !paused_ && !playback_.at_end();
}

void ReplayScreen::step(std::int32_t ticks) {
  paused_ = true;
  sought_ = sought_.value_or(playback_.tick()) + ticks;
}

void ReplayScreen::change_pace(std::int32_t step) {
  eighths_ = stepped(std::array{2, 4, 8, 16, 32, 64}, eighths_, step);
}

void ReplayScreen::change_view(std::int32_t step) {
  view_ = stepped_index(view_, replay_views.size(), step);
  std::optional<Framing> framing = replay_views.at(view_).framing;
  if (framing) framing->steady = settings().reduced_motion;
  playback_.frame(framing);
}

void ReplayScreen::export_file() {
  game().notices.attempt([&] {
    game().notices.tell(
        "Saved " + export_run(game().profile.required_home() / "exports", playback_.tape()->file).string());
  });
}

void ReplayScreen::race() {
  Place there = place();
  there.mode = Mode::play;
  game().show(there, std::make_shared<PlayScreen>(game(), there, std::vector{playback_.tape()}));
}

void ReplayScreen::advance(std::chrono::nanoseconds frame) {
  if (const std::optional<std::int32_t> tick = std::exchange(sought_, std::nullopt)) {
    playback_.seek(*tick);
    return;
  }
  for (std::int64_t left = ticker_.ticks_in(frame, paused_ ? 0 : eighths_); left > 0; --left)
    playback_.step();
}

void ReplayScreen::add_timeline(Form& form, const Rect& area) {
  const Tape& tape = *playback_.tape();
  const auto ticks = static_cast<float>(tape.result().ticks);
  const Adjust skip = [this](std::int32_t step) {
    sought_ = sought_.value_or(playback_.tick()) + step * (paused_ ? 1 : 5) * ticks_per_second;
  };
  const bool focused = form.add_stop({area, [this] { toggle_pause(); }, skip});
  const Rect bar{area.left + 84, area.middle() - 4, area.width - 168, 8};
  const auto at = [&](std::int32_t tick) { return bar.width * static_cast<float>(tick) / ticks; };
  form.spots.push_back({{bar.left, area.top, bar.width, area.height}, {}, {}, [this, ticks](float share) {
                          sought_ = static_cast<std::int32_t>(share * ticks);
                        }});
  form.fill(bar, 4, ink::text.faded(0.2F));
  form.fill({bar.left, bar.top, at(playback_.tick()), bar.height}, 4, focused ? ink::gold : ink::text);
  for (const std::int32_t split : tape.splits)
    form.fill({bar.left + at(split), bar.top, 1.5F, bar.height}, 0, ink::dark.faded(0.6F));
  form.fill(Rect{bar.left + at(playback_.tick()), bar.middle(), 0, 0}.grown(9), 9,
            focused ? ink::gold : ink::text);
  form.write({fine_time_text(playback_.tick()), area.left, area.middle(), 14, ink::text});
  form.write(
      {fine_time_text(tape.result().ticks), area.right(), area.middle(), 14, ink::quiet, Align::right});
}

void ReplayScreen::add_buttons(Form& form, float top) {
  Rect area{8, top, 0, 34};
  const auto next = [&](float width) { return area = {area.right() + 8, top, width, area.height}; };
  add_button(form, next(70), paused_ || playback_.at_end() ? "Play" : "Pause", [this] { toggle_pause(); });
  add_button(form, next(52), "−1", [this] { step(-1); });
  add_button(form, next(52), "+1", [this] { step(1); });
  add_stepper(form, next(128), fmt::format("{}×", static_cast<double>(eighths_) / 8),
              [this](std::int32_t step) { change_pace(step); });
  add_stepper(form, next(140), replay_views.at(view_).name, [this](std::int32_t step) { change_view(step); });
  add_button(form, next(82), "Export", [this] { export_file(); });
  add_button(form, next(82), "Race it", [this] { race(); });
  add_button(form, next(66), "Back", [this] { close(); });
}

void ReplayScreen::compose(Form& form) {
  if (bare_) return;
  Overlay& overlay = form.overlay;
  const proto::Result& result = playback_.tape()->result();
  // The HUD's lower corners sit above the deck.
  overlay.height -= deck_height;
  add_hud(overlay, playback_.run(), playback_.spectator().follower(), {result.name});
  overlay.height += deck_height;
  add_inputs(overlay, playback_.input());

  form.top = overlay.height - deck_height - 12;
  form.turn_page = [this](std::int32_t ticks) { step(ticks); };
  form.fill({0, 0, Form::width, deck_height}, 20, ink::panel.faded(1.3F));
  add_timeline(form, {16, 8, Form::width - 32, 32});
  add_buttons(form, 46);
}

Scene ReplayScreen::scene() const {
  Scene scene = playback_.spectator().scene(paused_ || playback_.at_end() ? 1 : ticker_.blend());
  scene.may_lag = true;
  if (view_ == orbit_view) {
    Orbit orbit = orbit_;
    orbit.centre = scene.marbles.front().position;
    orbit.yaw += game().display.pad ? seconds() / 4 : 0;
    scene.camera = orbit.camera();
  }
  return scene;
}

Sound ReplayScreen::take_sound() {
  const Sound sound = playback_.spectator().follower().take_sound();
  return paused_ || playback_.at_end() ? Sound{sound.mood} : sound;
}

}  // namespace marbles::client
