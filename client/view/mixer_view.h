#pragma once

#include "client/scene/scene.h"
#include "common/watch/mixer.h"

namespace marbles::client {

/// A mixer's belt and gate at a tick, in metres from `origin`. The lamps over the gate go out one by one, and
/// turn green as it drops.
void add_mixer(Scene& scene, const Mixer& mixer, Cell origin, float tick);

}  // namespace marbles::client
