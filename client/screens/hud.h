#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/scene/overlay.h"
#include "client/scene/spectator.h"

namespace marbles::client {

/// What the player knows beyond the run itself.
struct HudContext {
  std::string seed;
  std::optional<std::int64_t> best_mm = {};
};

/// Clock, distance, speed and fuel, and word of a checkpoint or a fall.
void add_hud(Overlay& overlay, const Run& run, const Spectator& spectator, const HudContext& context);

}  // namespace marbles::client
