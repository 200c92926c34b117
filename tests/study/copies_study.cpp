#include <fmt/core.h>

#include "tests/scenarios/reworked_logs.h"
#include "tests/study/study.h"

namespace marbles::study {
namespace {

using proto::Outline;

constexpr std::int32_t copied_seeds = 200;
/// The outline's constants were chosen on the seeds before this one, apart from the cost of a shift.
constexpr std::int32_t first_seed = 200;

struct Theft {
  std::int32_t likeness = 0;
  double share_of_ticks = 0;  ///< Of the original's, that are left when the clock has run out.
};

/// Every rework is played, cut where the clock ends it, and judged as it then stands. None is left out.
bool study_thefts(std::string_view pilot, const std::function<Recording(const std::string&)>& drive) {
  const std::vector<scenarios::Rework> reworks = scenarios::reworks();
  const auto table = for_seeds(copied_seeds, [&](std::int32_t number) {
    const std::string seed = scenarios::seed_number(first_seed + number);
    const InputLog original = drive(seed).inputs();
    const Outline stored(original);
    std::vector<Theft> row;
    for (const scenarios::Rework& rework : reworks) {
      const InputLog log = scenarios::reworked(seed, original, rework);
      row.push_back({scenarios::likeness_found(Outline(log), stored),
                     static_cast<double>(log.size()) / static_cast<double>(original.size())});
    }
    return row;
  });
  bool met = true;
  for (std::size_t index = 0; index < reworks.size(); ++index) {
    const auto likeness = [&](const std::vector<Theft>& row) { return row[index].likeness; };
    const auto refused = std::ranges::count_if(
        table, [](std::int32_t found) { return found >= Outline::copy_likeness; }, likeness);
    fmt::print("{}, {}: {} of {} refused; least likeness {}, median {:.0f}; median length {:.0f}%\n", pilot,
               reworks[index].name, refused, copied_seeds, likeness(std::ranges::min(table, {}, likeness)),
               median(table, likeness),
               100 * median(table, [&](const std::vector<Theft>& row) { return row[index].share_of_ticks; }));
    met = met && refused == copied_seeds;
  }
  return met;
}

/// Every pair is compared, also where no mark would have led a server to it.
bool study_honest_pairs() {
  constexpr std::int32_t pilots = 10;
  const auto table = for_seeds(copied_seeds, [&](std::int32_t number) {
    std::vector<Outline> earlier;
    std::int32_t most = 0;
    for (std::int32_t pilot = 0; pilot < pilots; ++pilot) {
      Outline outline(scenarios::keyboard_run(scenarios::seed_number(first_seed + number), pilot).inputs());
      for (const Outline& other : earlier)
        most = std::max({most, outline.likeness_to(other), other.likeness_to(outline)});
      earlier.push_back(std::move(outline));
    }
    return most;
  });
  const std::int32_t most = std::ranges::max(table);
  fmt::print("{} pairs of keyboard pilots: greatest likeness {}, where a copy has {}\n",
             copied_seeds * pilots * (pilots - 1) / 2, most, Outline::copy_likeness);
  return most < Outline::copy_likeness;
}

}  // namespace

bool study_copies() {
  const bool keyboard =
      study_thefts("keyboard", [](const std::string& seed) { return scenarios::keyboard_run(seed, 0); });
  const bool analogue =
      study_thefts("autopilot", [](const std::string& seed) { return scenarios::autopilot_run(seed); });
  return study_honest_pairs() && keyboard && analogue;
}

}  // namespace marbles::study
