#include "common/watch/standings.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace marbles {

bool ranks_above(const Racer& a, const Racer& b) {
  const auto key = [](const Racer& racer) {
    return std::tuple{racer.finish_moment.value_or(std::numeric_limits<std::int64_t>::max()),
                      racer.finish_moment ? 0 : -racer.progress.distance_mm, racer.grid};
  };
  return key(a) < key(b);
}

std::vector<Standing> standings_of(const Race& race, std::size_t most) {
  std::vector<const Racer*> order;
  for (const Racer& racer : race.racers()) order.push_back(&racer);
  const auto end = order.begin() + static_cast<std::ptrdiff_t>(std::min(most, order.size()));
  std::partial_sort(order.begin(), end, order.end(),
                    [](const Racer* a, const Racer* b) { return ranks_above(*a, *b); });

  std::vector<Standing> standings;
  for (const Racer* racer : std::span(order.begin(), end)) {
    Standing& standing = standings.emplace_back(Standing{racer->grid, racer->progress.distance_mm, {}});
    if (const std::optional<std::int64_t> moment = racer->finish_moment) {
      standing.distance_mm = race.setup().finish_mm.value_or(0);
      standing.finish_tick = (*moment + moments_per_tick - 1) / moments_per_tick;
    }
  }
  return standings;
}

std::size_t rank_of(const Race& race, std::uint32_t grid) {
  const Racer& own = race.racer(grid);
  return 1 + static_cast<std::size_t>(std::ranges::count_if(
                 race.racers(), [&](const Racer& other) { return ranks_above(other, own); }));
}

}  // namespace marbles
