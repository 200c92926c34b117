#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/physics/executor.h"
#include "common/watch/racer.h"

namespace marbles {

/// The slots of some racers, from the front of the line to its back. Those that are level keep their order.
std::vector<std::uint32_t> running_order(std::span<const Racer> racers, const Executor& executor);

}  // namespace marbles
