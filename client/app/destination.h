#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/run/editions.h"
#include "common/run/goal.h"
#include "proto/run_file/result.h"

namespace marbles {
struct RaceEdition;
}

namespace marbles::client {

struct Draw;

enum class Mode : std::uint8_t {
  play,
  watch,
  loop,
  replay,
  title,
  garage,
  boards,
  replays,
  tour,
  settings,
  data,
  draw,
  room,
  earlier_bests,
  dialog
};

inline constexpr std::size_t most_ghosts = 8;

/// Somewhere to go in the game. The modes before `earlier_bests` have links.
struct Destination {
  Mode mode = Mode::title;
  std::string seed = {};  ///< If empty, that of the first run, or else the current one.
  std::string car = {};   ///< If empty, the one last chosen.
  const Edition* edition = &newest_edition();
  std::size_t racers = 0;  ///< Zero for the mode's usual number.
  std::optional<std::int64_t> finish_mm = {};
  std::int32_t laps = 0;                      ///< If not zero, Play or Watch is on the loop, for so many.
  Goal goal = {};                             ///< A stage, or else distance. It is always one that is ranked.
  const RaceEdition* race_edition = nullptr;  ///< Null for the newest that is built on `edition`.
  std::shared_ptr<const Draw> draw = {};      ///< Who races in Watch and for what, unless that is as usual.
  std::vector<std::string> runs = {};         ///< The ghosts, or the replay: each an id, a URL or a file.
  std::map<std::string, std::string> run_files = {};  ///< By id, those that a link must hold whole.
  std::string server = {};        ///< Where ids or a room are looked up, if not at the player's own.
  bool trusts_server = false;     ///< The player has named it, and no link.
  bool is_pinned = false;         ///< A race that no key may swap for another seed's.
  bool is_clean = false;          ///< For a stream: a race shows no controls or hints until the mouse moves.
  bool is_edition_named = false;  ///< Or else `edition` gives way to that of a ghost.
  std::string room = {};  ///< A room's code. With none, `Mode::room` is where one is opened or joined.

  /// Whether its runs must be fetched, or its server be agreed to, before it can open.
  [[nodiscard]] bool needs_loading() const {
    return mode != Mode::room && (!runs.empty() || !server.empty());
  }

  /// The edition's first if it has no such car.
  [[nodiscard]] const Car& chosen_car() const;

  [[nodiscard]] const RaceEdition& chosen_race_edition() const;

  /// What the player's runs here are ranked under.
  [[nodiscard]] proto::Category category() const;

  /// Fills in what was left open from one of its runs, which was played under `rules`. A replay takes all.
  void follow(const proto::Category& run, const Edition& rules);

  friend bool operator==(const Destination&, const Destination&) = default;
};

}  // namespace marbles::client
