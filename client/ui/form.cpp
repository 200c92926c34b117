#include "client/ui/form.h"

namespace marbles::client {
namespace {

constexpr float side_margin = 10;
constexpr float top_margin = 8;

}  // namespace

Form::Form(const Display& display, std::size_t focused)
    : overlay(display),
      width(std::min(most_width, overlay.width - 2 * side_margin)),
      height(std::min(most_height, room())),
      left((overlay.width - width) / 2),
      top((overlay.height - height) / 2),
      focus(focused),
      highlighted(display.touch ? std::nullopt : std::optional(focused)) {}

float Form::room() const { return overlay.height - 2 * top_margin; }

void Form::set_height(float wanted) {
  // Rounding must not make a sheet scroll that was designed to fit.
  height = wanted < room() + 1 ? std::min(wanted, room()) : wanted;
  scroll = std::min(scroll, overflow());
  top = std::max((overlay.height - height) / 2, top_margin) - scroll;
}

void Form::add_scroll_bar() {
  if (overflow() == 0) return;
  const float shown = room() / height;
  overlay.add(
      Panel{overlay.width - 7, top_margin + scroll * shown, 4, room() * shown, 2, ink::text.faded(0.5F)});
}

void Form::need_height(float least) {
  constexpr float tallest_phone = 860;
  set_height(std::max(least, overlay.is_narrow() ? std::min(room(), tallest_phone) : height));
}

bool Form::add_stop(Control control) {
  stops.push_back(std::move(control));
  return stops.size() - 1 == highlighted;
}

void Form::fill(const Rect& area, float radius, Ink colour, PanelStyle style) {
  overlay.add(Panel{left + area.left, top + area.top, area.width, area.height, radius, colour, 0, style});
}

void Form::write(Label label) {
  label.x += left;
  label.middle += top;
  overlay.add(std::move(label));
}

void Form::decorate(Label label) {
  label.is_decoration = true;
  write(std::move(label));
}

}  // namespace marbles::client
