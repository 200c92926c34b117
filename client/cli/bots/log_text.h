#pragma once

#include <tl/expected.hpp>

#include <cstddef>
#include <string>
#include <string_view>

#include "common/run/input.h"

// An input log as JSON: [[ticks, steer, throttle, buttons], ...], each row held for its ticks.

namespace marbles::client {

/// Room for the longest run with a row for each tick, however it is indented.
inline constexpr std::size_t max_log_text_bytes = std::size_t{8} * 1024 * 1024;

/// On one line.
std::string log_to_text(const InputLog& log);

/// Ticks past the longest possible run are dropped. The error names the row or line at fault.
tl::expected<InputLog, std::string> log_from_text(std::string_view text);

/// One tick, as [steer, throttle, buttons].
tl::expected<Input, std::string> input_from_text(std::string_view text);

}  // namespace marbles::client
