#pragma once

#include "client/scene/mesh.h"
#include "client/scene/palette.h"

// The parts of a mixer. Each faces +X, with its origin in the middle of the deck's floor.

namespace marbles::client {

/// From the entry, at the origin, to the gate. A belt that is `running` has arrows that move with it.
Mesh belt_mesh(float length, bool running);

/// The barrier at its full height, with the face that marbles hit at the origin.
Mesh barrier_mesh();

/// The posts between which the barrier slides, and the bar over them that carries the lamps.
Mesh gantry_mesh(const Palette& palette);

inline constexpr std::int32_t gantry_lamps = 5;

/// They are counted from the left.
Vec3 lamp_position(std::int32_t lamp);

}  // namespace marbles::client
