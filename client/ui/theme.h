#pragma once

#include <cstdint>

#include "client/scene/overlay.h"

// The interface's colours and shapes. packaging/art/theme.css gives the pages the same ones, and docs/look.md
// says how they are used.

namespace marbles::client {

namespace ink {

// For text and icons. Each is legible on `panel`, even with a white sky behind that.
inline constexpr Ink text{0xFFFFFF};
inline constexpr Ink quiet{0xCFCDEE};
inline constexpr Ink gold{0xFFC53D};  ///< Also the face of a screen's first action.
inline constexpr Ink good{0x6BE8A0};
inline constexpr Ink bad{0xFF929B};
inline constexpr Ink boost{0x5CDAFF};
inline constexpr Ink pink{0xFFA3E0};
inline constexpr Ink silver{0xD4DCEC};
inline constexpr Ink bronze{0xF2A872};
inline constexpr Ink dark{0x0C0A22};  ///< For text on any of those.

// For what lies under light text.
inline constexpr Ink panel{0x0E0B2A, 0.82F};  ///< Over a race.
inline constexpr Ink card{0x15113C, 0.97F};   ///< A menu's page, or a dialogue.
inline constexpr Ink row{0xFFFFFF, 0.07F};    ///< A row or a group on a card.
inline constexpr Ink well{0x080619, 0.9F};    ///< What holds a value.
inline constexpr Ink key{0x39407F};           ///< A button.
inline constexpr Ink green{0x0E7042};         ///< What is the player's own, switched on or ahead.
inline constexpr Ink red{0xC21F38};
inline constexpr Ink blue{0x1560BD};
inline constexpr Ink violet{0x6238C8};
inline constexpr Ink magenta{0xAE2478};

inline constexpr Ink hairline{0xFFFFFF, 0.16F};

/// That of a medal for the first three.
constexpr Ink of_place(std::int64_t place) {
  if (place == 1) return gold;
  if (place == 2) return silver;
  return place == 3 ? bronze : quiet;
}

}  // namespace ink

/// The radii of corners.
namespace corner {
inline constexpr float control = 13;
inline constexpr float panel = 18;
inline constexpr float card = 26;
}  // namespace corner

}  // namespace marbles::client
