#pragma once

#include <cstdint>

#include "common/physics/machine.h"

namespace marbles::client {

inline constexpr std::int32_t max_threads = 256;

/// A machine that works on that many threads, the caller's included. Zero means one for each core.
Machine machine_with(std::int32_t threads);

}  // namespace marbles::client
