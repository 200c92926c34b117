#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace marbles {

/// How likely a piece or a clause is. The line starts calm and grows wild.
struct Weight {
  std::string name;
  std::int32_t calm = 0;
  std::int32_t wild = 0;
};

/// What set-pieces are priced against. Each must also be passable from rest.
struct WorstCase {
  float fastest = 12.5F;    ///< m/s: the top boosted speed of any car.
  float jump = 6;           ///< m/s upwards.
  float braking = 7.8F;     ///< m/s² of the weakest brakes, while rolling.
  float tightest_turn = 6;  ///< m/s.
  float gravity = 20;
};

/// What a seed's theme does to its line.
struct LineTheme {
  std::string name;
  std::vector<std::string> favourites;  ///< Clauses.
};

// A cave's rock, over the underside of its track. The ceiling must be no lower than the headroom.
inline constexpr std::int32_t cave_ceiling_levels = 10;
inline constexpr std::int32_t cave_top_levels = 16;

struct IslandTuning {
  std::int32_t every = 1;      ///< Segments from one island to the next.
  float nearest_shore = 2.6F;  ///< Metres from the track's centreline.
  float farthest_shore = 6.5F;
  std::int32_t canopy = 12;  ///< Levels of air that an island keeps for what grows on it.
  std::int32_t chute = 24;   ///< Levels of air that it keeps under one point of its shore.
  float taper = 1.3F;        ///< Metres of depth for each metre inland.
};

/// Everything that shapes an endless line, apart from its seed.
struct CourseTuning {
  /// Of the generator's code. Where a later edition changes that code, it branches on this.
  std::int32_t revision = 1;
  std::vector<Weight> pieces;   ///< By kit name. Reserved pieces are listed too, with no weight.
  std::vector<Weight> clauses;  ///< By clause name.
  std::vector<Weight> decks;    ///< The clauses that stand on islands.
  std::vector<LineTheme> themes;
  std::int32_t favour = 3;           ///< How many times as likely a theme makes its favourites.
  std::int32_t calm_segments = 2;    ///< About the first 20 seconds.
  std::int32_t rising_segments = 6;  ///< From calm to wild.
  std::int32_t segment_cells = 36;   ///< A segment ends with the clause that takes it past this.
  std::int32_t least_descent = 12;   ///< Levels from a segment's entry down to its exit. A third while calm.
  std::int32_t runway_cells = 3;     ///< Level straight after each checkpoint, and the pocket guard's depth.
  /// Levels that a piece claims above its underside: 2 m of clear air over the floor. One full turn of a
  /// helix still passes under itself.
  std::int32_t headroom = 10;
  std::int32_t draws = 16;     ///< Clauses tried at one place before the attempt is given up.
  std::int32_t attempts = 16;  ///< At a segment, before it falls back to a plain descent.
  std::int32_t probes = 4;     ///< Attempts at the next segment, one of which must find a path.
  /// Segments that exist at once, about 3 km. Racing at ten to the metre, 9999 marbles need one.
  std::int32_t kept_segments = 48;
  IslandTuning islands;
  WorstCase worst;
};

inline std::int32_t weight_in(const Weight& weight, std::int32_t segment, const CourseTuning& tuning) {
  const std::int32_t heat = std::clamp(segment - tuning.calm_segments, 0, tuning.rising_segments);
  return weight.calm * (tuning.rising_segments - heat) + weight.wild * heat;
}

inline std::int32_t least_descent_in(std::int32_t segment, const CourseTuning& tuning) {
  return segment > tuning.calm_segments ? tuning.least_descent : tuning.least_descent / 3;
}

}  // namespace marbles
