#include <fmt/core.h>

#include "tests/scenarios/tricks.h"
#include "tests/study/study.h"

namespace marbles::study {
namespace {

using scenarios::Trick;

constexpr std::int32_t seeds = 20;

/// A sign test: of two searches that are equally good, one is ahead on this many seeds once in fifty times.
constexpr std::ptrdiff_t telling_wins = 15;

/// The distance on each seed after a minute, which takes in about six checkpoints. Negative if the marble's
/// position stopped being a number.
std::vector<double> distances(const Trick& trick,
                              const std::function<void(Run&, const Trick&, Rng, std::int32_t)>& play) {
  return for_seeds(seeds, [&](std::int32_t seed) {
    const Rules& rules = scenarios::rules();
    Run run(rules, scenarios::seed_number(seed),
            rules.cars[static_cast<std::size_t>(seed) % rules.cars.size()]);
    play(run, trick, Family(trick.name).rng(seed), 60 * ticks_per_second);
    return length(run.position()) < 1e4F ? static_cast<double>(run.state().progress.distance_mm) : -1;
  });
}

}  // namespace

bool study_tricks() {
  const std::vector<double> clean = distances(scenarios::clean_driving, scenarios::play_greedily);
  fmt::print(
      "Shares of the distance that the same greedy search gets by clean driving: median, best seed, seeds "
      "won\n");
  bool met = true;
  std::vector<Trick> all(scenarios::tricks.begin(), scenarios::tricks.end());
  all.push_back(scenarios::daring_drops);
  // A control, which shows how much two searches differ by chance.
  all.push_back({"clean driving again", scenarios::clean_driving.input, true});
  for (const Trick& trick : all) {
    for (const auto& [search, play] :
         {std::pair{"random", &scenarios::play_at_random}, {"greedy", &scenarios::play_greedily}}) {
      std::vector<double> shares = distances(trick, play);
      for (std::size_t seed = 0; seed < shares.size(); ++seed) shares[seed] /= clean[seed];
      const auto [least, most] = std::ranges::minmax(shares);
      const std::ptrdiff_t wins = std::ranges::count_if(shares, [](double share) { return share > 1; });
      fmt::print("{:>6.1f}% {:>6.1f}% {:>3}  {}, {}\n", 100 * median(shares, std::identity{}), 100 * most,
                 wins, trick.name, search);
      met = met && least >= 0 && (trick.may_cut || wins < telling_wins);
    }
  }
  return met;
}

}  // namespace marbles::study
