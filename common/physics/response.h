#pragma once

#include <span>

#include "common/physics/bodies.h"
#include "common/physics/contacts.h"
#include "common/physics/impulses.h"

// How one marble answers the fixed surfaces that it touches.

namespace marbles {

/// The move that frees a marble from the surfaces. It changes no velocity, so an overlap never turns
/// into speed.
Vec3 way_out(std::span<const Contact> contacts, const PhysicsTuning& tuning);

/// The motion after one substep of forces, bounces, friction and rolling resistance.
Motion<float> respond(Motion<float> motion, Vec3 push, std::span<const Contact> contacts,
                      const Material& material, const PhysicsTuning& tuning);

}  // namespace marbles
