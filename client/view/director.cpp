#include "client/view/director.h"

#include <array>

#include "client/view/marble_snapshot.h"

namespace marbles::client {
namespace {

/// Of the two nearest together, the one behind.
std::uint32_t closest_challenger(const Race& race) {
  const std::span<const Racer> front = race.racers().first(std::min<std::size_t>(race.racers().size(), 12));
  const auto gap_at = [&](std::size_t slot) {
    return std::abs(front[slot - 1].progress.place.mm - front[slot].progress.place.mm);
  };
  std::size_t best = front.size() - 1;
  for (std::size_t slot = 1; slot < front.size(); ++slot) best = gap_at(slot) < gap_at(best) ? slot : best;
  return front[best].grid;
}

}  // namespace

Framing chase_framing(const Race& race) {
  return race.racers().size() > 50 ? Framing{.behind = 2.9F, .ahead = 5, .height = 1.45F} : Framing{};
}

Shot direct(const Race& race, std::int32_t number) {
  constexpr Framing facing_back{.behind = -2.2F, .ahead = -3, .height = 1.1F};
  constexpr Framing low{.behind = 1.4F, .ahead = 3, .height = 0.7F};
  constexpr float metres_in_shot = 65;
  const std::array<Shot, 6> source{{
      {race.hero(), chase_framing(race)},
      {race.leader(), facing_back},
      {race.hero(), {.behind = 4.5F, .ahead = 3, .height = 4, .aside = 2.6F}},
      {closest_challenger(race), low},
      {race.leader(), {.behind = -4, .ahead = -2, .height = 3.6F, .aside = 2.2F}},
      {closest_challenger(race), chase_framing(race)},
  }};
  Shot shot = source.at(static_cast<std::size_t>(number) % source.size());
  if (race.racer(shot.subject).respawn_in > 0 || race.racer(shot.subject).out) shot.subject = race.leader();
  if (shot.framing.aside == 0) return shot;
  for (std::int32_t side = 0; side < 2; ++side) {
    if (has_clear_run(snapshot_of(race, shot.subject).view, shot.framing, metres_in_shot)) return shot;
    shot.framing.aside = -shot.framing.aside;
  }
  return {shot.subject, chase_framing(race)};
}

}  // namespace marbles::client
