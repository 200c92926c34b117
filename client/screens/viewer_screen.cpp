#include "client/screens/viewer_screen.h"

#include <fmt/core.h>

#include <limits>

#include "client/draws/made_up_names.h"
#include "client/input/viewer_keys.h"

namespace marbles::client {

bool ViewerScreen::intercept(const Event& event) {
  if (event.type == EventType::quit) return false;
  if (event.type == EventType::focus_lost) gestures_ = {};
  if (is_pointing(event) && !is_back(event)) return point(event);
  if (event.type == EventType::element_focus || event.type == EventType::element_press) {
    is_pointed_at_ = true;
    bar_.wake();
    return false;
  }
  if (!has_dialog() && viewer_command(event) == ViewerCommand::hide_hud) {
    toggle_hud();
    return true;
  }
  if (command(event)) return true;
  if (event.type != EventType::key_down || is_back(event)) return false;
  if (keys_work_the_bar() && !is_bare_ && FormFocus::takes(event)) bar_.wake();
  return !keys_work_the_bar() || is_bare_;
}

bool ViewerScreen::point(const Event& event) {
  const bool is_press = event.type == EventType::pointer_down;
  point_at(event.point);
  // A finger cannot aim at a bar that it does not see.
  if (is_press) only_wakes_ = event.from_touch && bar_.opacity() == 0 && !has_dialog();
  is_pointed_at_ = !only_wakes_ && is_on_a_stop(event, form_for(app().display));
  // A window that opens under a resting pointer is told of a motion too.
  if (event.type != EventType::pointer_move || event.motion != ScreenPoint{} || event.from_touch) bar_.wake();
  if (is_press && is_pointed_at_) {
    gestures_ = {};
    return false;
  }
  if (has_dialog()) return command(event) && is_press;
  Gesture gesture = gestures_.read(event, app().display.pixels);
  if (only_wakes_) gesture.tap.reset();
  if (event.type == EventType::pointer_up) only_wakes_ = false;
  follow(gesture);
  return is_press;
}

void ViewerScreen::update(std::chrono::nanoseconds frame) {
  mention_left_ -= std::min(frame, mention_left_);
  bar_.advance(frame, is_still() && !is_bare_ && !is_clean_);
  play(frame);
}

void ViewerScreen::set_clean(bool is_clean) {
  is_clean_ = is_clean;
  if (is_clean) bar_.hide();
}

void ViewerScreen::toggle_hud() {
  is_bare_ = !is_bare_;
  is_bare_ ? bar_.hide() : bar_.wake();
}

void ViewerScreen::mention(std::string text, std::chrono::seconds time) {
  mention_ = std::move(text);
  mention_left_ = time;
}

/// The pause and the pace are said only while the bar does not show them.
std::string ViewerScreen::status() const {
  if (mention_left_.count() > 0) return mention_;
  if (bar_.opacity() > 0 || is_clean_) return "";
  if (tick_clock.paused) return "Paused";
  return tick_clock.pace() == 1 ? "" : fmt::format("{} ×", tick_clock.pace());
}

void ViewerScreen::compose(Form& form) {
  span_picture(form);
  Overlay& overlay = form.overlay;
  if (has_dialog()) {
    add_dialog(form);
    return;
  }
  const BarContent content = bar_content();
  const float foot = bar_.foot(overlay, content);
  const bool is_crowded = bar_.shows_more() && overlay.is_small();
  if (!is_bare_ && !is_crowded) add_viewer_hud(overlay, {foot});
  if (const std::string text = status(); !text.empty())
    overlay.add(Label{text, overlay.width / 2, overlay.height - std::max(foot + 22, 54.F),
                      overlay.is_narrow() ? 16.F : 20.F, ink::gold, Align::centre, 0, ink::panel, 0,
                      /*is_decoration=*/true});
  if (!keys_work_the_bar() && !is_pointed_at_) {
    form.focus = std::numeric_limits<std::size_t>::max();
    form.highlighted.reset();
  }
  bar_.add_to(form, content);
}

std::vector<Element> ViewerScreen::elements(const Display& display) {
  std::vector<Element> all = MenuScreen::elements(display);
  // Figures that change in every frame would only get in the way.
  if (!is_still() && !has_dialog())
    std::erase_if(all, [](const Element& element) { return element.stop < 0; });
  return all;
}

BarControl ViewerScreen::back_control() {
  return {"Back", 58, [this] { go_back(); }};
}

BarControl ViewerScreen::pause_control(bool is_paused, Press press) {
  return {is_paused ? "Play" : "Pause", 66, std::move(press)};
}

BarControl ViewerScreen::pace_control() {
  const std::string text = fmt::format("{}×", tick_clock.pace());
  // A press only ever steps up, so past the end it comes round.
  const Press step_up = [this] {
    if (tick_clock.change_pace(1)) return;
    while (tick_clock.change_pace(-1)) {
    }
  };
  return {text, 116, step_up, [this](std::int32_t step) { tick_clock.change_pace(step); }, "Speed"};
}

BarControl ViewerScreen::camera_control(const std::string& name, Press press) {
  return {"Camera", 80, std::move(press), {}, "Camera: " + name};
}

BarControl ViewerScreen::new_seed_control() {
  return {"New seed", 88, [this] { app().switch_seed(random_seed()); }};
}

BarControl ViewerScreen::mute_control() {
  return {settings().muted ? "Unmute" : "Mute", 68, [this] { settings().muted = !settings().muted; }};
}

void ViewerScreen::add_window_controls(std::vector<BarControl>& controls) {
  controls.push_back({is_bare_ ? "Show HUD" : "Hide HUD", 88, [this] { toggle_hud(); }});
  controls.push_back({"Picture", 72, [this] { app().wants_picture = true; }});
  controls.push_back({settings().fullscreen ? "Window" : "Full screen", 96,
                      [this] { settings().fullscreen = !settings().fullscreen; }});
}

}  // namespace marbles::client
