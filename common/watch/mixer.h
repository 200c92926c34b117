#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/endless/course.h"
#include "common/physics/bodies.h"
#include "common/physics/tuning.h"

// A mixer is a wide deck with a gate across it. While the gate is shut, a belt in the floor carries marbles
// up the right of the deck, along the gate and back down the left. So those that came first are turned back
// past those that follow, and the lead goes to whoever is coming up to the gate when it drops.

namespace marbles {

struct MixerTuning {
  std::int32_t least_cells = 2;  ///< Of deck before the gate.
  std::int32_t most_cells = 4;
  std::int32_t marbles_per_cell = 75;  ///< For each so many in the field, the deck is a cell longer.

  float belt_speed = 4.5F;    ///< m/s.
  float belt_grip = 9;        ///< Per second: how quickly a marble takes on the belt's motion.
  float strongest_pull = 30;  ///< m/s².

  /// The gate is shut for this long from the first marble's entry, and then for a time that the seed draws:
  /// up to `most_extra_ticks_per_cell` for each cell of deck. That is enough for a full deck to go round.
  std::int32_t least_wait_ticks = 180;
  std::int32_t most_extra_ticks_per_cell = 75;

  std::int64_t short_race_mm = 280'000;          ///< A shorter one has only the mixer at its start.
  std::int64_t last_before_finish_mm = 220'000;  ///< Or at half distance, if that is later.
  std::int64_t spacing_mm = 500'000;             ///< Between those in the middle of a long race.
  std::int64_t least_run_in_mm = 10'000;         ///< A deck that is nearer the finish gets no gate.
};

/// Metres from the middle of a mixer's deck to the middle of its belt.
inline constexpr float belt_radius = 0.7F;

/// Metres from each end of the deck to the point round which the belt turns.
inline constexpr float belt_end_margin = 1.2F;

/// Metres over the floor.
inline constexpr float gate_height = 0.9F;

/// The decks for a race's mixers: one straight after the start, and the last in the second half.
std::vector<BookedDeck> book_mixers(const MixerTuning& tuning, std::size_t field, std::int64_t finish_mm);

/// The seconds for which those mixers keep their gates shut, all together and on average.
float seconds_in_mixers(const MixerTuning& tuning, std::size_t field, std::int64_t finish_mm);

struct Mixer {
  MixerTuning tuning;
  Cell origin;
  Station entry;  ///< Where the deck has its full width, in metres from `origin`.
  std::int64_t entry_mm = 0;
  std::int64_t gate_mm = 0;
  std::int32_t wait_ticks = 0;                  ///< From the first marble's entry until the gate is down.
  std::optional<std::int32_t> opens_tick = {};  ///< Known once a marble has entered.

  /// Metres from the entry to the gate.
  [[nodiscard]] float length() const { return static_cast<float>(gate_mm - entry_mm) / 1000; }

  [[nodiscard]] bool is_shut(std::int32_t tick) const { return !opens_tick || tick < *opens_tick; }

  /// Metres of the gate that stand over the floor. It sinks in its last few ticks.
  [[nodiscard]] float gate_top(float tick) const;
};

/// The mixer on a segment's booked deck. `rng` decides how long its gate stays shut.
Mixer mixer_on(const Segment& segment, const MixerTuning& tuning, Rng rng);

/// Whether a marble is on the deck, between the entry and the gate.
bool is_in(const Mixer& mixer, const Bodies& bodies, std::size_t marble);

/// What the belt adds to gravity for a marble that is in the mixer, whatever its mass and whoever drives it.
Vec3 pull_of_belt(const Mixer& mixer, const Bodies& bodies, std::size_t marble);

/// Puts a marble that has run into the gate in this tick back in front of it.
void stop_at_gate(const Mixer& mixer, std::int32_t tick, Bodies& bodies, std::size_t marble, float radius);

}  // namespace marbles
