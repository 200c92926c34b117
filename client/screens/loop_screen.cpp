#include "client/screens/loop_screen.h"

#include "client/hud/hints.h"
#include "client/hud/hud.h"
#include "client/input/viewer_keys.h"
#include "common/random/hasher.h"
#include "proto/text/visible_text.h"

namespace marbles::client {

void LoopScreen::handle(const Event& event, const Display& display) {
  using View = LappedLoop::View;
  if (event.type == EventType::quit) close();
  if (inspector_) {
    Inspector::is_exit(event) ? inspector_.reset() : inspector_->handle(event, display.pixels);
    return;
  }
  const Key key = pressed_key(event);
  if (is_back(event)) close();
  if (key == Key::tab || viewer_command(event) == ViewerCommand::next_camera)
    lapped_.show(static_cast<View>((static_cast<std::int32_t>(lapped_.view()) + 1) % 3));
  if (key >= Key::digit_1 && key <= Key::digit_3)
    lapped_.show(static_cast<View>(static_cast<std::int32_t>(key) - static_cast<std::int32_t>(Key::digit_1)));
  if (lapped_.view() == View::orbit && steer_orbit(lapped_.orbit, event)) lapped_.orbit_drifts = false;
  if (!Inspector::is_toggle(event)) return;
  const Scene seen = lapped_.scene(1);
  inspector_.emplace(app_->host, placed_meshes_of(lapped_.loop(), seen.palette), seen.camera,
                     boost::json::object{{"mode", "loop"},
                                         {"seed", lapped_.seed()},
                                         {"generator", to_hex(loop_generator_hash())},
                                         {"track", to_hex(hash_of(lapped_.loop()))}});
}

void LoopScreen::advance(std::chrono::nanoseconds frame) {
  if (!inspector_) tick_clock_.play(frame, lapped_);
}

Scene LoopScreen::scene() const {
  Scene scene = lapped_.scene(tick_clock_.blend(lapped_));
  if (inspector_) scene = inspector_->mark(scene);
  LappedLoop::place_fog(scene);
  return scene;
}

Overlay LoopScreen::overlay(const Display& display) {
  constexpr std::int64_t hinted_ticks = std::int64_t{8} * ticks_per_second;
  if (inspector_) return inspector_->overlay(display);
  Overlay overlay(display);
  add_loop_hud(overlay, lapped_);
  if (lapped_.ticks() < hinted_ticks)
    add_hint_bar(overlay, {{"Tab", "camera", "Y"},
                           {"Drag", "turn", "Stick"},
                           {"Wheel", "zoom", "LB RB"},
                           {app_->input.cap_of(Key::grave), "inspect"},
                           {"Esc", "leave", "B"}});
  return overlay;
}

std::string LoopScreen::title() const {
  return "Marbles - " + proto::shown_seed(lapped_.seed()) + (inspector_ ? " - inspect" : " - loop");
}

}  // namespace marbles::client
