#pragma once

#include "client/ui/form.h"
#include "client/ui/icons.h"

// What things are written on. What can be pressed stands up, what holds a value is sunk in, and the rest is
// flat.

namespace marbles::client {

/// A key of coloured plastic, which fills the area and has its edge below that. It has a ring while it has
/// the focus, and sinks under a finger. Returns the place of its face.
Rect add_slab(Form& form, const Rect& area, bool focused, Ink face = ink::key);

void add_well(Form& form, const Rect& area, bool focused, float radius = corner::control);

void add_focus_ring(Form& form, const Rect& area, float radius);

/// A page or a dialogue, which floats over the world.
void add_card_surface(Form& form, const Rect& area);

/// White or dark, whichever is easier to read on a face.
Ink ink_on(Ink face);

/// In the middle of an area.
void add_icon(Form& form, const Rect& area, const char* icon, float size, Ink colour = ink::text);

/// As large as it fits in an area, and at the left of that unless it is centred.
void add_logo(Form& form, const Rect& area, bool is_centred);

/// Dims the whole picture, and all that the form shows so far, which is then no longer read out.
void dim(Form& form);

}  // namespace marbles::client
