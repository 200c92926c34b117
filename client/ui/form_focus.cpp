#include "client/ui/form_focus.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "client/input/events.h"
#include "client/ui/widgets.h"

namespace marbles::client {
namespace {

/// The stop nearest to another in a direction. Past the last row it comes round to the first.
std::size_t neighbour(const std::vector<Control>& stops, std::size_t from, std::int32_t across,
                      std::int32_t down) {
  constexpr float round_trip = 1e5F;
  const Rect& here = stops[from].area;
  std::size_t best = from;
  float least = std::numeric_limits<float>::max();
  for (std::size_t index = 0; index < stops.size(); ++index) {
    const Rect& there = stops[index].area;
    const bool same_row = there.top < here.bottom() && here.top < there.bottom();
    const float rightwards = there.centre() - here.centre();
    const float along =
        rightwards * static_cast<float>(across) + (there.middle() - here.middle()) * static_cast<float>(down);
    if (same_row != (across != 0) || (same_row && along <= 0)) continue;
    // From a wide stop, the first of a row is the one to go to.
    const float aside = same_row ? 0 : std::abs(there.left - here.left) / 100;
    const float cost = along + aside + (along < 0 ? round_trip : 0);
    if (cost >= least) continue;
    least = cost;
    best = index;
  }
  return best;
}

std::optional<std::size_t> control_at(const std::vector<Control>& controls, float x, float y) {
  for (std::size_t index = 0; index < controls.size(); ++index) {
    if (controls[index].area.holds(x, y)) return index;
  }
  return std::nullopt;
}

template <typename Deed, typename... Arguments>
bool does(const Deed& deed, Arguments... arguments) {
  if (deed) deed(arguments...);
  return static_cast<bool>(deed);
}

}  // namespace

bool FormFocus::takes(const Event& event) {
  constexpr std::array keys{Key::enter, Key::keypad_enter, Key::space, Key::left,
                            Key::right, Key::up,           Key::down,  Key::tab};
  return std::ranges::count(keys, struck_key(event)) > 0;
}

bool FormFocus::handle(const Event& event, const Form& form) {
  if (form.stops.empty()) return false;
  focus_ = std::min(focus_, form.stops.size() - 1);
  if (event.type == EventType::wheel && event.wheel != 0)
    return does(form.turn_page, event.wheel > 0 ? -1 : 1);
  if (event.type == EventType::pointer_up) dragged_.reset();
  return event.type == EventType::pointer_move || is_click(event) ? point(event, form) : strike(event, form);
}

bool FormFocus::strike(const Event& event, const Form& form) {
  const Key key = struck_key(event);
  const Control& control = form.stops[focus_];
  const auto move_to = [&](std::size_t stop) { return std::exchange(focus_, stop) != stop; };
  const std::int32_t step = key == Key::left || key == Key::up || key == Key::page_up ? -1 : 1;
  switch (key) {
    case Key::enter:
    case Key::keypad_enter:
    case Key::space:
      return !event.repeats && does(control.press);
    case Key::left:
    case Key::right:
      return does(control.adjust, step) || move_to(neighbour(form.stops, focus_, step, 0));
    case Key::up:
    case Key::down:
      return move_to(neighbour(form.stops, focus_, 0, step));
    case Key::page_up:
    case Key::page_down:
      return does(form.turn_page, step);
    case Key::tab:
      return move_to(stepped_index(focus_, form.stops.size(), event.shift ? -1 : 1));
    default:
      return false;
  }
}

bool FormFocus::point(const Event& event, const Form& form) {
  const float x = event.point.x * form.overlay.width - form.left;
  const float y = event.point.y * form.overlay.height - form.top;
  const std::optional<std::size_t> stop = control_at(form.stops, x, y);
  const std::optional<std::size_t> spot = control_at(form.spots, x, y);
  if (is_click(event) && spot && form.spots[*spot].slide) dragged_ = spot;
  if (dragged_ && *dragged_ < form.spots.size()) {
    const Control& slider = form.spots[*dragged_];
    does(slider.slide, std::clamp((x - slider.area.left) / slider.area.width, 0.F, 1.F));
    return false;
  }
  // A window that opens under a resting pointer is told of a motion too.
  const bool points = is_click(event) || event.motion.x != 0 || event.motion.y != 0;
  const bool moved = points && stop && std::exchange(focus_, *stop) != *stop;
  if (!is_click(event)) return moved;
  if (spot) return does(form.spots[*spot].press);
  return stop && does(form.stops[*stop].press);
}

}  // namespace marbles::client
