#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "common/physics/executor.h"
#include "common/watch/mixer.h"
#include "common/watch/pack_pilot.h"

namespace marbles {

/// What takes the controls from a racer's pilot in one tick.
struct Overrides {
  std::optional<std::uint32_t> player;  ///< The grid place that `input` drives.
  Input input;
  const Mixer* mixer = nullptr;  ///< A shut one. Nobody drives in it.
};

/// Lets each pilot of a batch steer for what it intends, and sets the forces with which its marble goes into
/// the solver. `racers` and `bodies` are the pack's.
void drive_pack(const Pack& pack, std::span<Racer> racers, Bodies& bodies, Batch batch,
                const Overrides& overrides);

}  // namespace marbles
