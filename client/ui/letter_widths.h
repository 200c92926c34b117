#pragma once

// Made by packaging/art/make.py.

#include <array>
#include <cstdint>

namespace marbles::client {

/// Of the characters from the space to the tilde in the game's font, in hundredths of the size.
inline constexpr std::array<std::uint8_t, 95> letter_widths{
    29, 28, 44, 71, 61, 83, 72, 22, 37, 37, 38, 59, 29, 41, 26, 58, 62, 62, 62, 62, 62, 62, 62, 62,
    62, 62, 29, 31, 54, 63, 54, 54, 98, 65, 67, 64, 73, 58, 58, 71, 73, 29, 56, 67, 58, 83, 75, 77,
    62, 77, 70, 61, 64, 72, 69, 96, 67, 61, 66, 42, 58, 42, 63, 72, 27, 64, 64, 53, 64, 59, 43, 65,
    60, 25, 29, 58, 28, 94, 61, 63, 64, 64, 45, 50, 42, 60, 58, 78, 50, 60, 50, 41, 26, 41, 55};

}  // namespace marbles::client
