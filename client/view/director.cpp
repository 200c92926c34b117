#include "client/view/director.h"

#include <algorithm>
#include <array>

#include "client/view/vantage.h"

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

constexpr Framing facing_back{.behind = -2.2F, .ahead = -3, .height = 1.1F};
constexpr float metres_in_shot = 65;
constexpr std::int64_t group_mm = 3000;
constexpr std::size_t crowd = 200;  // A field so large gets wide shots.

/// The last of those that are close behind a marble, so that a camera behind it sees them all.
std::uint32_t tail_of_group(const Race& race, std::uint32_t head) {
  const std::int64_t head_mm = race.racer(head).progress.place.mm;
  const Racer* tail = &race.racer(head);
  for (const Racer& racer : race.racers()) {
    const std::int64_t mm = racer.progress.place.mm;
    if (racer.respawn_in == 0 && !racer.out && mm >= head_mm - group_mm && mm < tail->progress.place.mm)
      tail = &racer;
  }
  return tail->grid;
}

/// A camera that leaves the track's own air tries both sides, and else gives way to the usual one.
Shot with_clear_view(Shot shot, const Race& race, float metres, const Framing& usual) {
  for (std::int32_t side = 0; side < 2; ++side) {
    if (has_clear_run(snapshot_for(shot, race).view, shot.framing, metres)) return shot;
    shot.framing.aside = -shot.framing.aside;
  }
  shot.framing = usual;
  return shot;
}

/// From far enough off to show how long the field is: the stretch from `behind_mm` before a marble to
/// `ahead_mm` after it.
std::optional<Shot> wide_shot(const Race& race, std::uint32_t subject, std::int64_t behind_mm,
                              std::int64_t ahead_mm) {
  const Viewpoint view = snapshot_of(race, subject).view;
  if (race.racers().size() < crowd || race.racer(subject).respawn_in > 0) return std::nullopt;
  const std::optional<Vantage> vantage =
      vantage_over(view, view.place.mm - behind_mm, view.place.mm + ahead_mm, race.setup().loop != nullptr);
  return vantage ? std::optional<Shot>({subject, {.vantage = vantage}}) : std::nullopt;
}

/// Far enough down the field for there to be a stream of marbles both ahead and behind.
std::uint32_t in_the_stream(const Race& race) {
  const Racer& racer = race.racers()[std::min<std::size_t>(race.racers().size() / 3, 250)];
  return racer.out ? race.leader() : racer.grid;
}

Shot grid_shot(const Race& race, std::uint32_t subject) {
  const bool is_small = race.racers().size() <= 50;
  const Framing low{.behind = -1.9F, .ahead = 0.7F, .height = is_small ? 1.05F : 1.2F};
  if (race.racers().size() < crowd) return {subject, low, 300, 1.3F};
  // A crowd is seen from above, with its rows running off into the distance.
  return with_clear_view({subject, {.behind = -3.5F, .ahead = -12, .height = 3.2F, .aside = 2.2F}, 300, 1.1F},
                         race, 1, low);
}

Shot mixer_shot(const Race& race, const Mixer& mixer, std::uint32_t subject) {
  // It looks at the end by the gate, where the lead is decided.
  const float half = std::min(mixer.length() / 2, 2.5F);
  const Shot above{subject,
                   {.behind = half + 1.2F, .ahead = 0, .height = 2.9F, .aside = 1.3F},
                   mixer.gate_mm - static_cast<std::int64_t>(half * 1000),
                   1.02F};
  return with_clear_view(above, race, 1, {.behind = half + 1, .ahead = 0, .height = 1.45F});
}

}  // namespace

Framing chase_framing(const Race& race) {
  return race.racers().size() > 50 ? Framing{.behind = 2.9F, .height = 1.45F, .crane = 1.2F}
                                   : Framing{.crane = 1};
}

Shot direct(const Race& race, std::int32_t number) {
  constexpr Framing low{.behind = 1.4F, .ahead = 3, .height = 0.7F};
  if (number % 3 == 2) {
    if (const std::optional<Shot> wide = wide_shot(race, in_the_stream(race), 10'000, 38'000)) return *wide;
  }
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
  return shot.framing.aside == 0 ? shot : with_clear_view(shot, race, metres_in_shot, chase_framing(race));
}

Shot direct_contest(const Race& race, std::uint32_t contender, std::int32_t number) {
  constexpr Framing behind_group{.behind = 1.9F, .ahead = 4, .height = 1.3F};
  constexpr Framing beside_group{.behind = 1.6F, .ahead = 3, .height = 2.2F, .aside = 1.8F};
  if (number % 3 == 2) {
    if (const std::optional<Shot> wide = wide_shot(race, contender, 22'000, 26'000)) return *wide;
  }
  const std::uint32_t tail = tail_of_group(race, contender);
  if (number % 2 == 0 && tail != contender) return {contender, facing_back};
  if (number % 4 != 3) return {tail, behind_group};
  return with_clear_view({tail, beside_group}, race, metres_in_shot, behind_group);
}

std::optional<Shot> set_piece_shot(const Race& race, const Shot& current, std::uint32_t subject) {
  constexpr std::int32_t ticks_between_looks = 12;
  if (current.framing.vantage || race.tick() % ticks_between_looks != 0 || race.racer(subject).respawn_in > 0)
    return std::nullopt;
  const Viewpoint view = snapshot_of(race, subject).view;
  const std::optional<std::int64_t> start_mm = set_piece_ahead(view);
  if (!start_mm) return std::nullopt;
  const std::optional<Vantage> vantage =
      vantage_over(view, *start_mm - 3000, *start_mm + 13'000, race.setup().loop != nullptr);
  return vantage ? std::optional<Shot>({subject, {.vantage = vantage}, {}, 1.15F}) : std::nullopt;
}

bool has_ended(const Shot& shot, const Race& race) {
  const Racer& subject = race.racer(shot.subject);
  return subject.respawn_in > 0 ||
         (shot.framing.vantage && subject.progress.place.mm > shot.framing.vantage->end_mm);
}

bool has_lost(const Shot& shot, const Race& race, std::uint32_t contender) {
  const Racer& subject = race.racer(shot.subject);
  const std::int64_t ahead_mm = race.racer(contender).progress.place.mm - subject.progress.place.mm;
  const std::int64_t farther_mm = shot.framing.behind < 0 ? -ahead_mm : ahead_mm;
  const std::int64_t slack_mm = shot.framing.vantage ? group_mm : 700;
  return shot.post_mm || has_ended(shot, race) || farther_mm < -slack_mm || farther_mm > 2 * group_mm;
}

std::optional<Shot> posted_shot(const Race& race, std::uint32_t contender, const Shot& current) {
  constexpr std::int64_t off_the_grid_mm = 1000;
  constexpr std::int64_t approach_mm = 12'000;
  constexpr std::int64_t waited_for_mm = 30'000;
  const std::int64_t mm = race.racer(contender).progress.place.mm;
  const std::int64_t finish_mm = race.setup().finish_mm.value_or(0);
  const auto is_at = [&](std::int64_t from_mm, std::int64_t to_mm) {
    return from_mm <= current.post_mm && current.post_mm <= to_mm;
  };
  if (race.pack().lead_mm < off_the_grid_mm) return grid_shot(race, contender);
  for (const Mixer& mixer : race.mixers()) {
    // It stays to see them leave.
    const bool is_filmed = is_at(mixer.entry_mm, mixer.gate_mm);
    if (mm < mixer.entry_mm - approach_mm || mm > mixer.gate_mm + 3000) continue;
    if (is_filmed) return current;
    if (mixer.is_shut(race.tick()) && (mm > mixer.entry_mm - 1000 || current.post_mm))
      return mixer_shot(race, mixer, contender);
  }
  if (is_at(finish_mm, finish_mm))
    return finish_mm - mm < waited_for_mm ? std::optional(current) : std::nullopt;
  return finish_mm - mm < approach_mm ? std::optional(finish_shot(race, contender)) : std::nullopt;
}

Shot finish_shot(const Race& race, std::uint32_t subject) {
  // From the side, it shows who crosses first.
  const Shot beside{subject,
                    {.behind = -2.9F, .ahead = -1.5F, .height = 1.9F, .aside = 1.3F},
                    race.setup().finish_mm,
                    1.1F,
                    0.7F};
  return with_clear_view(beside, race, 1, {.behind = -3.4F, .ahead = -1.5F, .height = 1.45F});
}

MarbleSnapshot snapshot_for(const Shot& shot, const Race& race) {
  MarbleSnapshot snapshot = snapshot_of(race, shot.subject);
  if (!shot.post_mm) return snapshot;
  snapshot.view.place = {*shot.post_mm};
  snapshot.view.position = snapshot.view.station().position + world_up * shot.post_height;
  snapshot.view.velocity = {};
  return {.view = snapshot.view,
          .touch = {},
          .controls = {},
          .tick = snapshot.tick,
          .distance_mm = *shot.post_mm,
          .hit_speed = snapshot.hit_speed};
}

}  // namespace marbles::client
