#include "client/ui/buttons.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/ui/text_layout.h"
#include "client/ui/word_icons.h"

namespace marbles::client {
namespace {

/// The top of a button, with what is to go on it.
struct Face {
  Rect area;
  Ink ink;
  const char* icon = nullptr;
  Ink icon_ink = {};
  bool is_highlighted = false;
};

Face add_face(Form& form, const Rect& area, const std::string& text, Press press, Ink colour) {
  const bool is_enabled = static_cast<bool>(press);
  Face face{.area = area, .ink = ink::text.faded(0.45F)};
  face.is_highlighted = form.add_stop({area, std::move(press)});
  if (is_enabled) {
    face.area = add_slab(form, area, face.is_highlighted, colour);
    face.ink = ink_on(colour);
  } else {
    if (face.is_highlighted) add_focus_ring(form, area, corner::control);
    form.fill(area, corner::control, ink::key.faded(0.3F));
  }
  if (const WordIcon* known = icon_for(text)) {
    face.icon = known->icon;
    face.icon_ink = is_enabled && colour.rgb == ink::key.rgb ? known->ink : face.ink;
  }
  return face;
}

void write_words(Form& form, const Face& face, const Rect& area, const std::string& text, float size) {
  form.write(shrunk_to_fit({text, area.centre(), area.middle(), size, face.ink, Align::centre, area.width}));
}

void write_under_icon(Form& form, const Face& face, const std::string& text) {
  const float size = std::clamp(face.area.height * 0.27F, least_text_size, 20.F);
  const float icon_size = std::min(face.area.height * 0.44F, 34.F);
  Rect rest = face.area.grown(-3, 0).centred(face.area.width, icon_size + size + 2);
  add_icon(form, rest.take_top(icon_size, 2), face.icon, icon_size, face.icon_ink);
  write_words(form, face, rest, text, size);
}

/// The icon goes beside the words if they then fit at nearly their size, and else above them.
void write_caption(Form& form, const Face& face, const std::string& text) {
  constexpr float icon_share = 1.2F;
  constexpr float gap_share = 0.4F;
  const float wanted = std::clamp(face.area.height * 0.4F, 15.F, 26.F);
  if (face.icon == nullptr) {
    write_words(form, face, face.area.grown(-4, 0), text, wanted);
    return;
  }
  const float width_a_size = icon_share + gap_share + text_width(text, 1);
  const float size = std::min(wanted, std::floor((face.area.width - 14) / width_a_size));
  if (size < std::max(wanted * 0.75F, 14.F)) {
    write_under_icon(form, face, text);
    return;
  }
  Rect rest = face.area.centred(width_a_size * size, face.area.height);
  add_icon(form, rest.take_left(icon_share * size, gap_share * size), face.icon, icon_share * size,
           face.icon_ink);
  write_words(form, face, rest.grown(3, 0), text, size);
}

}  // namespace

bool add_button(Form& form, const Rect& area, const std::string& text, Press press, Ink face) {
  const Face top = add_face(form, area, text, std::move(press), face);
  write_caption(form, top, text);
  return top.is_highlighted;
}

void add_key_button(Form& form, const Rect& area, const std::string& cap, Press press) {
  write_caption(form, add_face(form, area, "", std::move(press), ink::key), cap);
}

void add_tool(Form& form, const Rect& area, const std::string& text, Press press, Ink face) {
  const Face top = add_face(form, area, text, std::move(press), face);
  top.icon != nullptr ? write_under_icon(form, top, text) : write_caption(form, top, text);
}

void add_tile(Form& form, const Rect& area, const std::string& text, const std::string& remark, Press press,
              Ink face) {
  const Face top = add_face(form, area, text, std::move(press), face);
  form.name_last_stop(text);
  if (area.height < 80 || top.icon == nullptr || text_width(remark, least_text_size) > area.width - 28) {
    write_caption(form, top, text);
    return;
  }
  Rect rest = top.area.grown(-14, 0).centred(area.width, 68);
  Rect line = rest.take_top(42, 2);
  add_icon(form, line.take_left(34, 9), top.icon, 36, top.icon_ink);
  form.write(shrunk_to_fit({text, line.left, line.middle(), 30, top.ink, Align::left, line.width}));
  form.write(shrunk_to_fit({remark, rest.left, rest.middle(), 14, top.ink, Align::left, rest.width}));
}

}  // namespace marbles::client
