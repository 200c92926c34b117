#include "client/hud/touch_hud.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace marbles::client {
namespace {

void add_disc(Overlay& overlay, Point centre, float radius, Ink colour) {
  overlay.add(Panel{centre.x - radius, centre.y - radius, 2 * radius, 2 * radius, radius, colour});
}

void add_sign(Overlay& overlay, const char* text, Point centre, float size, Ink colour) {
  overlay.add(Label{.text = text,
                    .x = centre.x,
                    .middle = centre.y,
                    .size = size,
                    .ink = colour,
                    .align = Align::centre,
                    .is_decoration = true});
}

void add_stick(Overlay& overlay, Point origin, Point thumb, Ink knob) {
  constexpr float radius = 26;
  constexpr float reach = touch_tuning.travel + radius;
  overlay.add(
      Panel{origin.x - reach, origin.y - radius, 2 * reach, 2 * radius, radius, ink::panel.faded(0.8F)});
  add_sign(overlay, "◂", {origin.x - reach + 20, origin.y - 2}, 26, ink::text.faded(0.8F));
  add_sign(overlay, "▸", {origin.x + reach - 20, origin.y - 2}, 26, ink::text.faded(0.8F));
  // The knob stays in its slot until the pull does something.
  const float pull = thumb.y - origin.y;
  const Point centre{thumb.x, pull < touch_tuning.coasting_pull ? origin.y : thumb.y};
  add_disc(overlay, centre, radius + 4, ink::panel.faded(0.6F));
  add_disc(overlay, centre, radius + 1, pull < touch_tuning.braking_pull ? knob : ink::bad);
}

/// `share` of its face is coloured.
void add_touch_button(Overlay& overlay, const TouchButton& button, bool is_held, bool is_taught,
                      float share) {
  static const std::map<Action, std::pair<const char*, Ink>> looks{{Action::boost, {"BOOST", ink::boost}},
                                                                   {Action::jump, {"JUMP", ink::good}},
                                                                   {Action::brake, {"BRAKE", ink::bad}}};
  const auto& [name, colour] = looks.at(button.action);
  if (is_taught) add_disc(overlay, button.centre, button.radius + 6, ink::gold.faded(0.9F));
  add_disc(overlay, button.centre, button.radius, ink::panel.faded(is_taught ? 1.4F : 0.9F));
  add_disc(overlay, button.centre, (button.radius - 4) * std::sqrt(share), colour.faded(is_held ? 1 : 0.6F));
  add_sign(overlay, name, button.centre, std::floor(button.radius * 0.39F), ink::text);
}

}  // namespace

void add_touch_controls(Overlay& overlay, const TouchControls& touch, const MarbleSnapshot& marble,
                        std::optional<Action> taught) {
  const Point picture{overlay.width, overlay.height};
  const std::vector<TouchControls::Finger> sticks = touch.sticks();
  const Ink knob = taught == Action::forward || taught == Action::left ? ink::gold : ink::text.faded(0.8F);
  for (const TouchControls::Finger& stick : sticks) add_stick(overlay, stick.origin, stick.place, knob);
  if (sticks.empty()) {
    const Point rest = resting_stick(picture);
    add_stick(overlay, rest, rest, knob);
    add_sign(overlay, "ROLL", rest, 13, ink::dark);
  }
  for (const TouchButton& button : touch_buttons(picture)) {
    add_touch_button(overlay, button, touch.holds(button.action), taught == button.action,
                     button.action == Action::boost ? fuel_share(marble.controls, marble.view.car) : 1);
  }
}

}  // namespace marbles::client
