#include "common/loop/theme.h"

#include <algorithm>
#include <array>

namespace marbles {

std::span<const LoopTheme> themes() {
  static const std::array all{
      LoopTheme{.name = "serpentine",
                .growth = {.detours = {9, 13}, .detour_widths = {2, 4, 4, 4}, .detour_depth = {3, 7}},
                .favourites = {{"wave-a", 12},
                               {"wave-b", 16},
                               {"wave-c", 20},
                               {"s-curve-left", 400},
                               {"s-curve-right", 400}}},
      LoopTheme{.name = "boulevard",
                .growth = {.length = {22, 28},
                           .width = {12, 16},
                           .detours = {2, 4},
                           .detour_widths = {6, 6, 8},
                           .detour_depth = {5, 8},
                           .staircases = {0, 0}},
                .odds = {.diamond = 45, .wide = 90, .drop_stack = 12, .roundabout = 70},
                .hills = {0, 1},
                .favourites = {{"curve-large", 900}, {"bend-large", 900}, {"wave-b", 0}, {"wave-c", 0}},
                .woods = 55},
      LoopTheme{.name = "alpine",
                .growth = {.length = {17, 22},
                           .width = {12, 16},
                           .detours = {3, 6},
                           .detour_widths = {4, 4, 6},
                           .detour_depth = {4, 8}},
                .odds = {.full_helix = 40, .helix = 95, .drop_stack = 45, .spur = 80},
                .hills = {3, 5},
                .woods = 170},
      LoopTheme{.name = "circuit",
                .growth = {.length = {13, 17},
                           .width = {8, 11},
                           .detours = {7, 11},
                           .detour_widths = {2, 2, 3},
                           .staircases = {1, 3}},
                .odds = {.pierce = 75, .helix = 30, .siding = 70, .tee = 25, .solid = 90},
                .hills = {0, 1},
                .favourites = {{"corner", 30}, {"curve", 8}, {"curve-large", 3}, {"bend", 40}},
                .woods = 40},
      LoopTheme{.name = "meadow",
                .growth = {.length = {18, 24},
                           .width = {12, 17},
                           .detours = {3, 5},
                           .detour_widths = {4, 6, 7},
                           .detour_depth = {1, 5}},
                .odds = {.tunnel = 70, .fan = 65, .solid = 80},
                .favourites = {{"bump-a", 14}, {"bump-b", 16}, {"bump-c", 10}, {"bump-d", 6}},
                .woods = 70},
  };
  return all;
}

std::vector<PieceWeight> piece_weights(const LoopTheme& theme) {
  std::vector<PieceWeight> weights{{"straight", 10},
                                   {"corner", 4},
                                   {"curve", 40},
                                   {"curve-large", 50},
                                   {"bend", 30},
                                   {"bend-medium", 80},
                                   {"bend-large", 150},
                                   {"s-curve-short-left-c", 30},
                                   {"s-curve-left", 80},
                                   {"s-curve-right", 80},
                                   {"s-curve-left-large", 200},
                                   {"s-curve-right-large", 200},
                                   {"wave-a", 1},
                                   {"wave-b", 1},
                                   {"wave-c", 1},
                                   {"bump-a", 1},
                                   {"bump-b", 1},
                                   {"bump-c", 0},
                                   {"bump-d", 0}};
  for (const std::string_view slope :
       {"slant-a", "slant-b", "slant-c", "slant-d", "slant-long-a", "slant-long-b", "slant-long-c",
        "ramp-start-a", "ramp-start-b", "ramp-start-c", "ramp-start-d", "ramp-end-a", "ramp-end-b",
        "ramp-end-c", "ramp-end-d", "ramp-long-a", "ramp-long-b", "ramp-long-c", "ramp-long-d"}) {
    weights.push_back({slope, 10});
  }
  for (const PieceWeight& favourite : theme.favourites)
    *std::ranges::find(weights, favourite.name, &PieceWeight::name) = favourite;
  return weights;
}

}  // namespace marbles
