#include "client/ui/surfaces.h"

#include <algorithm>

#include "client/scene/colour.h"

namespace marbles::client {

Rect add_slab(Form& form, const Rect& area, bool focused, Ink face) {
  constexpr float depth = 4;
  const bool is_pressed = focused && form.overlay.touch;
  const Rect top = area.moved(0, is_pressed ? depth - 1 : 0);
  const float radius = area.height > 70 ? corner::panel : corner::control;
  if (focused && !is_pressed) add_focus_ring(form, area.grown(0, depth / 2).moved(0, depth / 2), radius);
  form.fill(area.moved(0, depth), radius, {hex_of(srgb(face.rgb) * 0.3F)});
  form.fill(top, radius, face, {.shade = 0.13F});
  form.fill(top, radius, ink::text.faded(0.2F), {.shade = 1, .rim = 1.2F});
  return top;
}

void add_well(Form& form, const Rect& area, bool focused, float radius) {
  if (focused) add_focus_ring(form, area, radius);
  form.fill(area, radius, ink::well);
  form.fill(area, radius, ink::hairline, {.rim = 1.2F});
}

void add_focus_ring(Form& form, const Rect& area, float radius) {
  // The dark line keeps the white one in sight over a bright world.
  form.fill(area.grown(5), radius + 5, ink::dark.faded(0.7F), {.rim = 5.5F});
  form.fill(area.grown(4), radius + 4, ink::text, {.rim = 2.5F});
}

void add_card_surface(Form& form, const Rect& area) {
  form.fill(area.grown(10).moved(0, 8), corner::card + 10, ink::dark.faded(0.5F), {.blur = 36});
  form.fill(area, corner::card, ink::card, {.shade = 0.3F});
  form.fill(area, corner::card, ink::hairline, {.rim = 1.2F});
}

Ink ink_on(Ink face) {
  return dot(srgb(face.rgb), Colour{0.21F, 0.72F, 0.07F}) > 0.2F ? ink::dark : ink::text;
}

void add_icon(Form& form, const Rect& area, const char* icon, float size, Ink colour) {
  form.decorate({icon, area.centre(), area.middle(), size, colour, Align::centre});
}

void add_logo(Form& form, const Rect& area, bool is_centred) {
  const float size = std::min(area.width / logo_width, area.height / logo_height);
  const Rect box =
      is_centred ? area.centred(size * logo_width, area.height) : Rect(area).take_left(size * logo_width);
  for (const LogoLayer& layer : logo_layers) add_icon(form, box, layer.character, size, {layer.rgb});
  form.passages.push_back({box, "Marbles"});
}

void dim(Form& form) {
  for (auto& item : form.overlay.items) {
    if (auto* label = std::get_if<Label>(&item)) label->is_decoration = true;
  }
  form.passages.clear();
  form.overlay.add(Panel{-1, -1, form.overlay.width + 2, form.overlay.height + 2, 0, ink::dark.faded(0.4F)});
}

}  // namespace marbles::client
