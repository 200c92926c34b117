#include "common/watch/mixer.h"

#include <algorithm>
#include <cmath>

#include "common/endless/clauses.h"
#include "common/kit/profile.h"

namespace marbles {
namespace {

/// Of full width beyond the gate, where marbles get going before the deck narrows.
constexpr std::int32_t cells_past_gate = 1;

/// A marble's centre in metres ahead of a mixer's entry, over its floor and to the right.
Vec3 place_on_deck(const Mixer& mixer, const Bodies& bodies, std::size_t marble) {
  const Vec3 offset =
      bodies.position[marble] - metres_from(bodies.origin, mixer.origin) - mixer.entry.position;
  return {dot(from_above(offset), mixer.entry.heading), offset.y, dot(offset, right_of(mixer.entry))};
}

/// The line may pass over or under the deck elsewhere.
bool is_between_walls(Vec3 place, float top) {
  return std::abs(place.z) < half_width(1) && place.y > 0 && place.y < top;
}

std::int32_t cells_for(const MixerTuning& tuning, std::size_t field) {
  return std::min(tuning.least_cells + static_cast<std::int32_t>(field) / tuning.marbles_per_cell,
                  tuning.most_cells);
}

/// The distances from which each mixer is due.
std::vector<std::int64_t> mixer_distances(const MixerTuning& tuning, std::int64_t finish_mm) {
  if (finish_mm < tuning.short_race_mm) return {0};
  const std::int64_t last_mm = std::max(finish_mm / 2, finish_mm - tuning.last_before_finish_mm);
  const std::int64_t stretches = last_mm / tuning.spacing_mm + 1;
  std::vector<std::int64_t> distances;
  for (std::int64_t number = 0; number <= stretches; ++number)
    distances.push_back(last_mm * number / stretches);
  return distances;
}

}  // namespace

std::vector<BookedDeck> book_mixers(const MixerTuning& tuning, std::size_t field, std::int64_t finish_mm) {
  const Phrase deck = bare_deck(cells_for(tuning, field) + cells_past_gate);
  std::vector<BookedDeck> decks;
  for (const std::int64_t from_mm : mixer_distances(tuning, finish_mm)) decks.push_back({from_mm, deck});
  return decks;
}

float seconds_in_mixers(const MixerTuning& tuning, std::size_t field, std::int64_t finish_mm) {
  const std::int32_t ticks =
      tuning.least_wait_ticks + cells_for(tuning, field) * tuning.most_extra_ticks_per_cell / 2;
  return static_cast<float>(std::ssize(mixer_distances(tuning, finish_mm)) * ticks) * seconds_per_tick;
}

float Mixer::gate_top(float tick) const {
  constexpr float sinking_ticks = 12;
  return opens_tick ? gate_height * bounded((static_cast<float>(*opens_tick) - tick) / sinking_ticks, 0, 1)
                    : gate_height;
}

Mixer mixer_on(const Segment& segment, const MixerTuning& tuning, Rng rng) {
  const auto is_wide = [](const Span& span) { return span.start.flare == 1 && span.end.flare == 1; };
  const auto first = std::ranges::find_if(segment.rail, is_wide);
  const auto end = std::find_if_not(first, segment.rail.end(), is_wide);
  const auto gate = end - cells_past_gate;  // Each span of a straight is a cell long.
  const std::int32_t extra_ticks =
      rng.between(0, static_cast<std::int32_t>(gate - first) * tuning.most_extra_ticks_per_cell);
  return {tuning,          segment.origin(), first->start,
          first->start_mm, gate->start_mm,   tuning.least_wait_ticks + extra_ticks};
}

bool is_in(const Mixer& mixer, const Bodies& bodies, std::size_t marble) {
  const Vec3 place = place_on_deck(mixer, bodies, marble);
  return place.x >= 0 && place.x < mixer.length() && is_between_walls(place, gate_height);
}

Vec3 pull_of_belt(const Mixer& mixer, const Bodies& bodies, std::size_t marble) {
  constexpr float centring = 2;  // Per second. It makes up for the floor's slope towards the middle.
  if (!bodies.touch[marble].supported && !bodies.touch[marble].carried) return {};

  const Vec3 place = place_on_deck(mixer, bodies, marble);
  const Vec2 offset{place.x - bounded(place.x, belt_end_margin, mixer.length() - belt_end_margin), place.z};
  const float radius = larger(length(offset), 0.01F);
  const Vec2 outwards = offset * (1 / radius);
  // The belt slows towards the middle, so that its two directions do not throw marbles at each other.
  const Vec2 motion = right_of(outwards) * (-mixer.tuning.belt_speed * smaller(radius / belt_radius, 1)) +
                      outwards * (centring * (belt_radius - radius));
  const Vec2 slip = facing(mixer.entry.heading, motion) - from_above(bodies.velocity[marble]);
  return limited(at_height(slip * mixer.tuning.belt_grip, 0), mixer.tuning.strongest_pull);
}

void stop_at_gate(const Mixer& mixer, std::int32_t tick, Bodies& bodies, std::size_t marble, float radius) {
  constexpr float longest_move = 0.6F;  // Metres in a tick, with room to spare at the terminal speed.
  const Vec3 place = place_on_deck(mixer, bodies, marble);
  const float overlap = place.x + radius - mixer.length();
  if (overlap <= 0 || overlap > longest_move ||
      !is_between_walls(place, mixer.gate_top(static_cast<float>(tick)) + radius))
    return;
  const Vec3 forward = at_height(mixer.entry.heading, 0);
  const float impact = larger(dot(bodies.velocity[marble], forward), 0);
  bodies.position.set(marble, bodies.position[marble] - forward * overlap);
  bodies.velocity.set(
      marble, bodies.velocity[marble] - forward * (impact * (1 + bodies.material[marble].restitution)));
}

}  // namespace marbles
