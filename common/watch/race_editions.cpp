#include "common/watch/race_editions.h"

#include <algorithm>
#include <array>

#include "common/watch/draw.h"
#include "common/watch/laps.h"

namespace marbles {
namespace {

/// Its islands carry decks that part and shuffle a pack, and no others. It has no holes, which a pack jams.
Rules with_mixing_course(Rules rules) {
  std::erase_if(rules.course.clauses,
                [](const Weight& clause) { return clause.name == "drop-stack" || clause.name == "spur"; });
  rules.course.decks = {{"bumpers", 10, 10}, {"plinko", 10, 10}, {"diamond", 5, 5}, {"fans", 0, 5}};
  return rules;
}

}  // namespace

std::span<const RaceEdition> race_editions() {
  const Edition& first = editions().front();
  // A released row never changes: see docs/determinism.md.
  static const std::array all{
      RaceEdition{"f151936e58acf621", &first, first.rules},
      RaceEdition{"4db5ec5bbfe1b28e",
                  &first,
                  with_mixing_course(first.rules),
                  {.leader_holds_back = false, .mixers = MixerTuning{}},
                  with_loop_zones(first.rules)},
  };
  return all;
}

const RaceEdition& race_edition_for(const Edition& ranked) {
  const RaceEdition* newest = &newest_race_edition();
  for (const RaceEdition& edition : race_editions()) newest = edition.ranked == &ranked ? &edition : newest;
  return *newest;
}

const RaceEdition* find_race_edition(std::string_view version) {
  const std::span<const RaceEdition> all = race_editions();
  const auto edition = std::ranges::find(all, version, &RaceEdition::version);
  return edition == all.end() ? nullptr : &*edition;
}

Race start_race(const RaceEdition& edition, std::string_view seed, RaceSetup setup) {
  if (setup.loop && edition.loop_rules) {
    setup.format = {};
    return {*edition.loop_rules, seed, setup};
  }
  const bool is_draw = setup.finish_mm && setup.player == nullptr;
  setup.format = is_draw ? edition.draw_format : RaceFormat{};
  return {is_draw ? edition.draw_rules : edition.ranked->rules, seed, setup};
}

std::string compute_race_version(const RaceEdition& edition) {
  Hasher hasher;
  hasher.add(edition.ranked->id);
  for (const Entrant& entrant : draw_grid("probe", {{"a"}, {"b"}, {"c"}, {"d"}, {"e"}, {"f"}}))
    hasher.add(entrant.name);
  const auto add_race = [&](const RaceSetup& setup, std::int32_t ticks) {
    Race race = start_race(edition, "probe", setup);
    while (race.tick() < ticks && !race.over()) race.step();
    hasher.add(race.state_hash());
  };
  add_race({.racers = 5, .finish_mm = 700'000}, 100 * ticks_per_second);
  add_race({.racers = Batch::size + 20}, ticks_per_second);

  // Those races are too small and too short to show how mixers grow with the field and the distance.
  for (const std::size_t field : {1U, 100U, 200U, 9999U}) {
    for (const BookedDeck& deck : booked_decks({field, 3'000'000, nullptr, edition.draw_format}))
      hasher.add(deck.from_mm, deck.phrase.exit().cell.x);
  }
  return to_hex(hasher.value());
}

std::int64_t finish_mm_for(std::int32_t seconds, std::size_t field) {
  // These are fitted to `marbles-study lengths`.
  constexpr float pace = 7850;           // mm/s.
  constexpr float start_seconds = 1.4F;  // Lost in getting up to it.
  constexpr float mixer_share = 0.7F;  // Of a gate's wait. In the rest, the winner is still on its way there.
  constexpr std::int64_t step_mm = 10'000;

  const MixerTuning mixing = newest_race_edition().draw_format.mixers.value_or(MixerTuning{});
  const auto seconds_to = [&](std::int64_t mm) {
    return start_seconds + static_cast<float>(mm) / pace + mixer_share * seconds_in_mixers(mixing, field, mm);
  };
  std::int64_t finish_mm = step_mm;
  while (seconds_to(finish_mm + step_mm / 2) < static_cast<float>(seconds)) finish_mm += step_mm;
  return finish_mm;
}

}  // namespace marbles
