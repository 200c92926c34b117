#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/scene/camera.h"
#include "client/scene/overlay.h"

// Names over things in the world.

namespace marbles::client {

/// A label over a point. It fades with distance and where it would cover the player's marble, and is empty
/// once it has.
std::optional<Label> tag_over(Vec3 point, const Camera& camera, const Overlay& overlay, std::string text,
                              Ink colour);

/// Leaves out each that would cover an earlier one, since a pile of them would hide the track.
void add_tags(Overlay& overlay, const std::vector<Label>& tags);

}  // namespace marbles::client
