#include "common/watch/race_version.h"

#include "common/watch/draw.h"
#include "common/watch/race.h"

namespace marbles {

std::string compute_race_version(const Edition& edition) {
  Hasher hasher;
  hasher.add(edition.id);
  for (const Entrant& entrant : draw_grid("probe", {{"a"}, {"b"}, {"c"}, {"d"}, {"e"}, {"f"}}))
    hasher.add(entrant.name);
  const auto add_race = [&](RaceSetup setup, std::int32_t ticks) {
    Race race(edition.rules, "probe", setup);
    while (race.tick() < ticks && !race.over()) race.step();
    hasher.add(race.state_hash());
  };
  add_race({.racers = 5, .finish_mm = 700'000}, 100 * ticks_per_second);
  add_race({.racers = Batch::size + 20}, ticks_per_second);
  return to_hex(hasher.value());
}

}  // namespace marbles
