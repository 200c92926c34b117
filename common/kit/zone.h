#pragma once

#include <cstddef>
#include <cstdint>

namespace marbles {

/// A stretch of track with physics of its own. The rules say what each does.
enum class Zone : std::uint8_t { none, boost, ice, shock, tilt, felt, lift, wind_left, wind_right };

inline constexpr std::size_t zone_count = static_cast<std::size_t>(Zone::wind_right) + 1;

}  // namespace marbles
