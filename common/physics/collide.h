#pragma once

#include "common/physics/contacts.h"
#include "common/physics/solids.h"

// Each function adds the surfaces of one solid that lie within `reach` of `centre`. A centre inside the
// solid gets the nearest way out.

namespace marbles {

/// The channel is tested as its exact cross-section, in the span's own frame. On triangles a fast marble
/// would hop from edge to edge.
void collide(const Channel& channel, Vec3 centre, float reach, Contacts& contacts);

void collide(const Block& block, Vec3 centre, float reach, Contacts& contacts);

void collide(const Pin& pin, Vec3 centre, float reach, Contacts& contacts);

}  // namespace marbles
