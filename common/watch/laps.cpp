#include "common/watch/laps.h"

#include <algorithm>
#include <cmath>

#include "common/endless/start.h"
#include "common/kit/profile.h"

namespace marbles {
namespace {

const Span& span_round(const LoopTrack& track, std::int64_t mm) {
  return span_at(track.lap.rail, mm - track.lap_start_mm(mm));
}

bool has_floor(const Span& span) { return !span.hole && !is_cap(span.first); }

bool is_restart(const LoopTrack& track, std::int64_t mm) {
  constexpr float steepest = 0.25F;
  constexpr std::int64_t run_up_mm = 4000;  // For a jump over a hole.
  const Span& span = span_round(track, mm);
  const std::int64_t round_mm = mm - track.lap_start_mm(mm);
  return has_floor(span) && std::max(std::abs(span.start.grade), std::abs(span.end.grade)) < steepest &&
         std::ranges::none_of(
             track.drops,
             [&](const Drop& drop) {
               return drop.is_on_ring && round_mm < drop.hole_mm && drop.hole_mm < round_mm + run_up_mm;
             });
}

}  // namespace

Rules with_loop_zones(Rules rules) {
  rules.zones[static_cast<std::size_t>(Zone::lift)] = {.push = 18, .push_limit = 4.5F};
  // A marble that leaves a loop lands on the ground, and is not left to roll about there.
  rules.progress.adrift_ticks = 3 * ticks_per_second / 2;
  // However far it drops, there may be track under it.
  rules.progress.fall_depth = 100;
  return rules;
}

GridPlace grid_place_on(const LoopTrack& track, std::uint32_t grid, float marble_radius) {
  constexpr std::int64_t pitch_mm = 500;
  const Vec3 on_apron = grid_slot(grid, max_loop_marbles, marble_radius);
  const auto behind_mm = static_cast<std::int64_t>(-(on_apron.x + metres_per_cell / 2) * 1000);
  std::int64_t mm = 0;
  for (std::int64_t left_mm = behind_mm; left_mm > 0;) {
    mm -= pitch_mm;
    if (has_floor(span_round(track, mm))) left_mm -= pitch_mm;
  }
  const Station station = station_at(track.lap.rail, mm - track.lap_start_mm(mm));
  return {mm, station.position + right_of(station) * on_apron.z +
                  up_of(station) * (on_apron.y - floor_thickness)};
}

std::optional<LinePlace> count_laps_in(std::optional<LinePlace> touch, const LoopTrack& track, Racer& racer,
                                       Vec3 position) {
  constexpr std::int64_t near_hole_mm = 3000;
  constexpr std::int64_t longest_hop_mm = 6000;
  if (!touch) return touch;
  Progress& progress = racer.progress;
  const std::int64_t lap_start_mm = track.lap_start_mm(progress.place.mm);
  for (const Drop& drop : track.drops) {
    if (progress.adrift_ticks == 0 || std::abs(touch->mm - drop.landing_mm) > near_hole_mm ||
        std::abs(progress.place.mm - lap_start_mm - drop.hole_mm) > near_hole_mm)
      continue;
    touch->mm += lap_start_mm;
    progress.distance_mm = std::max(progress.distance_mm, touch->mm);
    racer.stall_mm = touch->mm;
    return touch;
  }
  touch->mm += track.lap_start_mm(progress.place.mm - touch->mm + track.lap_mm() / 2);
  // The course has only one lap before the start, however far a driver backs.
  if (touch->mm < -track.lap_mm()) return std::nullopt;
  if (std::abs(touch->mm - progress.place.mm) <= longest_hop_mm) return touch;
  const LinePlace round{progress.place.mm - lap_start_mm, progress.place.on_branch};
  const Station own = station_at(track.lap.rail_at(round), round.mm);
  if (length(position - own.position) > half_width(0)) return std::nullopt;
  return LinePlace{progress.place.mm + static_cast<std::int64_t>(ahead_of(own, position) * 1000),
                   round.on_branch};
}

void feel_chutes(const LoopTrack& track, Bodies& bodies, std::size_t slot, Progress& progress) {
  constexpr float reach = 1;           // Metres from its middle.
  constexpr float fastest_fall = 4;    // m/s.
  constexpr float centring = 3;        // m/s for each metre from its middle.
  constexpr float hold_above = 0.05F;  // The share of the way to that velocity, in a tick.
  constexpr float hold_below = 0.3F;
  const Vec3 position = bodies.position[slot];
  for (const Chute& chute : track.chutes) {
    const Vec2 inwards = from_above(chute.top - position);
    if (length(inwards) > reach || position.y > chute.top.y + wall_height) continue;
    const bool is_below = position.y < chute.top.y && position.y > chute.bottom + wall_height;
    const bool is_at_end = chute.ends_way && position.y >= chute.top.y;
    if (!is_below && !is_at_end) continue;
    const Vec3 velocity = bodies.velocity[slot];
    const Vec2 drift = from_above(velocity);
    bodies.velocity.set(slot,
                        at_height(drift + (inwards * centring - drift) * (is_below ? hold_below : hold_above),
                                  larger(velocity.y, -fastest_fall)));
    if (is_below) progress.adrift_ticks = std::min(progress.adrift_ticks, 1);
  }
}

Spot spot_on_loop(const LoopTrack& track, const Progress& progress, std::uint64_t turn) {
  constexpr std::int64_t setback_mm = 3000;
  constexpr std::int64_t stride_mm = 500;
  std::int64_t mm = std::min(progress.place.mm, progress.distance_mm) - setback_mm;
  while (!is_restart(track, mm)) mm -= stride_mm;
  return {std::max(mm, -track.lap_mm()), lane_of(turn)};
}

}  // namespace marbles
