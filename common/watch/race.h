#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "common/physics/solver.h"
#include "common/watch/mixer.h"
#include "common/watch/pack_pilot.h"
#include "common/watch/respawn_spots.h"

namespace marbles {

struct LoopTrack;

/// What keeps a race open. An edition of races chooses it.
struct RaceFormat {
  /// Whether the pilot in front takes turns with care and saves its boost, which lets the others catch up.
  bool leader_holds_back = true;
  std::optional<MixerTuning> mixers = {};  ///< Only a race with a finish line gets any.
};

struct RaceSetup {
  std::size_t racers = 6;                      ///< From 1 to `max_marbles`.
  std::optional<std::int64_t> finish_mm = {};  ///< Without one the race goes on for ever.
  const Car* player = nullptr;  ///< If set, the hero is this car and is driven by `step`'s input.
  RaceFormat format = {};
  std::shared_ptr<const LoopTrack> loop = {};  ///< If set, the race goes round this, and not down the line.
};

/// The decks that a race needs on its course.
std::vector<BookedDeck> booked_decks(const RaceSetup& setup);

inline constexpr std::int32_t immunity_ticks = 2 * ticks_per_second;

/// The grid place of the racer whom the show is about: in the thick of it, and within sight of the start.
constexpr std::uint32_t hero_of(std::size_t racers) {
  return static_cast<std::uint32_t>(std::min<std::size_t>(racers / 2, 62));
}

/// A field of marbles on a seed's endless line or its loop. The same seed and setup give the same race on any
/// machine.
///
/// Racers and their bodies share an index, the slot, which changes as they are sorted from front to back.
class Race {
 public:
  /// `rules` must outlive the race.
  Race(const Rules& rules, std::string_view seed, const RaceSetup& setup);
  Race(const Rules& rules, Course course, std::string_view seed, const RaceSetup& setup);

  /// Plays one tick. The race must not be over.
  void step(const Executor& executor = {}, Input player = {});

  /// Everyone has finished or is out, or the winner finished a minute ago.
  [[nodiscard]] bool over() const;
  [[nodiscard]] std::uint64_t state_hash() const;

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] const RaceSetup& setup() const { return setup_; }
  [[nodiscard]] const Course& course() const { return course_; }
  [[nodiscard]] const Bodies& bodies() const { return bodies_; }
  [[nodiscard]] const Solver& solver() const { return solver_; }
  [[nodiscard]] std::int32_t tick() const { return tick_; }
  [[nodiscard]] std::span<const Racer> racers() const { return racers_; }
  [[nodiscard]] std::size_t slot_of(std::uint32_t grid) const { return slots_[grid]; }
  [[nodiscard]] const Racer& racer(std::uint32_t grid) const { return racers_[slot_of(grid)]; }
  [[nodiscard]] Pack pack() const {
    return {*rules_,
            course_,
            bodies_,
            racers_,
            racer(leader_).progress.distance_mm,
            tick_,
            setup_.format.leader_holds_back};
  }

  /// Those on the course as far as it has been made, from the start on.
  [[nodiscard]] std::span<const Mixer> mixers() const { return mixers_; }

  /// The first whose gate is shut. Null if there is none.
  [[nodiscard]] const Mixer* shut_mixer() const {
    return opened_mixers_ < mixers_.size() ? &mixers_[opened_mixers_] : nullptr;
  }

  [[nodiscard]] std::uint32_t hero() const { return hero_of(racers_.size()); }

  /// Another takes the lead only by a clear margin, so that a neck-and-neck does not count as many changes.
  [[nodiscard]] std::uint32_t leader() const { return leader_; }
  [[nodiscard]] std::int32_t lead_changes() const { return lead_changes_; }
  [[nodiscard]] std::size_t finishers() const { return finishers_; }

 private:
  /// What a batch has to tell after a tick.
  struct alignas(64) Report {
    std::size_t farthest = 0;
    std::size_t finishers = 0;
    std::vector<std::size_t> returning;
  };

  [[nodiscard]] bool is_player(const Racer& racer) const {
    return setup_.player != nullptr && racer.grid == hero();
  }
  void think(const Pack& field, Batch batch);
  void follow(const Pack& field, Batch batch);
  /// Whether a racer has finished, stalled or fallen in the tick that it began at `before_mm`.
  void judge(std::size_t slot, std::int64_t before_mm, Report& report);
  void take_reports();
  void add_any_mixer(const Segment& segment);
  void time_gate(std::int64_t farthest_mm);
  void respawn(std::size_t slot);
  void put_down(std::size_t slot, Spot spot);
  void stream();
  void sort(const Executor& executor);

  const Rules* rules_;
  RaceSetup setup_;
  Family family_;
  Course course_;
  std::vector<Mixer> mixers_;
  std::size_t opened_mixers_ = 0;
  std::vector<const Terrain*> terrains_;
  Solver solver_;
  Bodies bodies_;
  std::vector<Racer> racers_;
  std::vector<std::uint32_t> slots_;  ///< By grid place.
  std::vector<Report> reports_;
  // What a sort copies from. They are kept for their memory, which one thread would otherwise have to make
  // anew.
  std::vector<Racer> unsorted_racers_;
  Bodies unsorted_bodies_;

  std::int32_t tick_ = 0;
  std::uint32_t leader_ = 0;
  std::int32_t lead_changes_ = 0;
  std::uint64_t put_down_ = 0;
  std::size_t finishers_ = 0;
  std::size_t out_ = 0;
  std::int32_t winning_tick_ = 0;
};

}  // namespace marbles
