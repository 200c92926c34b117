#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace marbles {

struct Range {
  std::int32_t least = 0;
  std::int32_t most = 0;
};

/// What a ring is grown into.
struct Growth {
  Range length{14, 20};  ///< Of the rectangle that it starts as, in cells.
  Range width{10, 14};
  Range detours{4, 7};
  std::vector<std::int32_t> detour_widths{2, 3, 4, 4, 6};  ///< 2, 4 and 6 end in the three sizes of bend.
  Range detour_depth{1, 6};
  Range staircases{0, 1};
};

/// Per cent of tracks that try for each feature.
struct FeatureOdds {
  std::int32_t pierce = 26;
  std::int32_t full_helix = 10;
  std::int32_t diamond = 12;
  std::int32_t wide = 18;
  std::int32_t helix = 60;
  std::int32_t drop_stack = 28;
  std::int32_t spur = 40;
  std::int32_t siding = 38;
  std::int32_t tee = 10;
  std::int32_t tunnel = 55;
  std::int32_t fan = 35;
  std::int32_t roundabout = 30;
  std::int32_t solid = 50;
};

struct PieceWeight {
  std::string_view name;
  std::int32_t weight = 0;  ///< A straight has 10.
};

/// The character of a closed track.
struct LoopTheme {
  std::string_view name;
  Growth growth = {};
  FeatureOdds odds = {};
  Range hills{1, 2};
  std::vector<PieceWeight> favourites = {};  ///< Weights that differ from the usual ones.
  std::int32_t woods = 100;                  ///< Per cent of the usual density of trees.
};

std::span<const LoopTheme> themes();

/// Every piece that the collapse may choose for a ring, with its weight in a theme.
std::vector<PieceWeight> piece_weights(const LoopTheme& theme);

}  // namespace marbles
