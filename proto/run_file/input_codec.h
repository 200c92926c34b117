#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/run/input.h"
#include "proto/api/refusal.h"

namespace marbles::proto {

/// One zstd frame of three bytes a tick.
std::string pack_inputs(const InputLog& inputs);

/// The largest frame that zstd makes of so many inputs, whatever they are.
std::size_t most_packed_bytes(std::size_t ticks);

/// Unpacks exactly `ticks` valid inputs. It never writes more than that, whatever the frame holds.
Checked<InputLog> unpack_inputs(std::string_view frame, std::uint32_t ticks);

}  // namespace marbles::proto
