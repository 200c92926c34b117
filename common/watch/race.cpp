#include "common/watch/race.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <numeric>
#include <utility>

#include "common/endless/start.h"
#include "common/run/propulsion.h"
#include "common/watch/lap_pilot.h"
#include "common/watch/laps.h"
#include "common/watch/pack_drive.h"
#include "common/watch/pack_progress.h"
#include "common/watch/running_order.h"

namespace marbles {
namespace {

struct RaceTuning {
  std::int64_t lead_margin_mm = 750;
  std::int32_t stall_ticks = 8 * ticks_per_second;  ///< Without getting `stall_mm` further.
  std::int64_t stall_mm = 1000;
  std::int32_t setbacks_to_skip = 3;
  std::int64_t recovery_mm = 15'000;                 ///< Past the last setback, after which it is forgotten.
  std::int32_t grace_ticks = 60 * ticks_per_second;  ///< For the others, after the winner.
};

constexpr RaceTuning race_tuning;

/// Ticks from one look around to the next. A pilot in a large pack has less to gain from a quick eye.
constexpr std::int32_t thinking_period(std::size_t racers) { return racers <= 64 ? 2 : 6; }

/// When, within the tick that ends at `tick`, a marble crossed the line.
std::optional<std::int64_t> crossing(std::int64_t finish_mm, std::int64_t before_mm, const Viewpoint& now,
                                     std::int32_t tick) {
  // In a jump it counts, but not on the way down into the void.
  constexpr float widest = 3;  // Metres from the rail.
  if (now.place.mm < finish_mm || length(now.position - now.station().position) > widest) return std::nullopt;
  const std::int64_t share = before_mm < finish_mm
                                 ? (finish_mm - before_mm) * moments_per_tick / (now.place.mm - before_mm)
                                 : moments_per_tick;
  return (tick - 1) * moments_per_tick + std::max<std::int64_t>(share, 1);
}

GridPlace grid_place_of(std::uint32_t grid, const RaceSetup& setup, float marble_radius) {
  if (setup.loop) return grid_place_on(*setup.loop, grid, marble_radius);
  const Vec3 position = grid_slot(grid, setup.racers, marble_radius);
  return {static_cast<std::int64_t>((position.x + metres_per_cell / 2) * 1000), position};
}

}  // namespace

std::vector<BookedDeck> booked_decks(const RaceSetup& setup) {
  if (!setup.format.mixers || !setup.finish_mm) return {};
  return book_mixers(*setup.format.mixers, setup.racers, *setup.finish_mm);
}

Race::Race(const Rules& rules, std::string_view seed, const RaceSetup& setup)
    : Race(rules,
           setup.loop ? course_of(rules.course, setup.loop)
                      : Course(rules.course, seed, {}, booked_decks(setup)),
           seed, setup) {}

Race::Race(const Rules& rules, Course course, std::string_view seed, const RaceSetup& setup)
    : rules_(&rules),
      setup_(setup),
      family_(seed),
      course_(std::move(course)),
      racers_(setup.racers),
      slots_(setup.racers),
      reports_(batches_in(setup.racers)) {
  assert(1 <= setup.racers && setup.racers <= (setup.loop ? max_loop_marbles : max_marbles));
  bodies_.origin = start_pose.cell;
  for (std::uint32_t grid = 0; grid < setup.racers; ++grid) {
    Racer& racer = racers_[grid] = draw_racer(family_, grid);
    if (is_player(racer)) racer.car = *setup.player;
    const auto [mm, position] = grid_place_of(grid, setup, rules.physics.marble_radius);
    racer.progress = {mm, {mm}};
    racer.stall_mm = mm;
    racer.controls.fuel = full_tank(racer.car);
    bodies_.add(position, racer.car.material);
  }
  std::iota(slots_.begin(), slots_.end(), 0U);
  stream();
}

bool Race::over() const {
  return finishers_ + out_ == racers_.size() ||
         (finishers_ > 0 && tick_ >= winning_tick_ + race_tuning.grace_ticks);
}

void Race::step(const Executor& executor, Input player) {
  assert(!over() && is_valid(player));
  // Sorting comes first, so that the slots in the solver's hits still hold when the tick is done.
  if (tick_ % (2 * thinking_period(racers_.size())) == 0) sort(executor);
  Pack field = pack();
  field.lanes = executor.lanes;
  const Overrides overrides{setup_.player != nullptr ? std::optional(hero()) : std::nullopt, player,
                            shut_mixer()};
  for_each_batch(executor, racers_.size(), [&](Batch batch) { think(field, batch); });
  for_each_batch(executor, racers_.size(),
                 [&](Batch batch) { drive_pack(field, racers_, bodies_, batch, overrides); });
  solver_.step(bodies_, terrains_, rules_->physics, executor);
  field.tick = ++tick_;
  for_each_batch(executor, racers_.size(), [&](Batch batch) { follow(field, batch); });
  take_reports();
  stream();
}

void Race::think(const Pack& field, Batch batch) {
  const auto period = static_cast<std::uint32_t>(thinking_period(racers_.size()));
  SlotList due;
  for (std::size_t slot = batch.first; slot < batch.end; ++slot)
    due.add_if(tick_ == 0 || (static_cast<std::uint32_t>(tick_) + racers_[slot].grid) % period == 0, slot);
  for (const std::size_t slot : due.all()) {
    Racer& racer = racers_[slot];
    if (!racer.is_racing()) continue;
    if (setup_.loop) racer.takes_branch = takes_branches(*setup_.loop, racer);
    racer.intent = setup_.loop ? look_around_loop(*setup_.loop, field, slot) : look_around(field, slot);
  }
}

void Race::follow(const Pack& field, Batch batch) {
  const Mixer* mixer = shut_mixer();
  std::array<std::int64_t, Batch::size> before_mm{};
  SlotList adrift;
  for (std::size_t slot = batch.first; slot < batch.end; ++slot) {
    Racer& racer = racers_[slot];
    if (!racer.is_racing()) continue;
    if (mixer != nullptr) stop_at_gate(*mixer, tick_, bodies_, slot, rules_->physics.marble_radius);
    if (setup_.loop) feel_chutes(*setup_.loop, bodies_, slot, racer.progress);
    before_mm[slot - batch.first] = racer.progress.place.mm;
    const std::optional<LinePlace>& touched = bodies_.touch[slot].on_line;
    const bool counted =
        setup_.loop
            ? count_touch(racer.progress, count_laps_in(touched, *setup_.loop, racer, bodies_.position[slot]),
                          rules_->progress)
            : count_touch(racer.progress, touched, rules_->progress);
    adrift.add_if(!counted, slot);
  }
  follow_adrift(field, racers_, adrift.all());

  Report& report = reports_[batch.number];
  report.farthest = batch.first;
  report.finishers = 0;
  report.returning.clear();
  for (std::size_t slot = batch.first; slot < batch.end; ++slot) {
    Racer& racer = racers_[slot];
    if (racer.out) continue;
    if (racer.respawn_in == 0) {
      judge(slot, before_mm[slot - batch.first], report);
    } else if (--racer.respawn_in == 0) {
      report.returning.push_back(slot);
    }
    if (racer.progress.distance_mm > racers_[report.farthest].progress.distance_mm) report.farthest = slot;
  }
}

void Race::judge(std::size_t slot, std::int64_t before_mm, Report& report) {
  Racer& racer = racers_[slot];
  const Progress& progress = racer.progress;
  racer.immune_ticks = std::max(racer.immune_ticks - 1, 0);

  if (setup_.finish_mm && !racer.finish_moment) {
    racer.finish_moment = crossing(
        *setup_.finish_mm, before_mm,
        {*rules_, course_, racer.car, bodies_.origin, progress.place, bodies_.position[slot]}, tick_);
    report.finishers += racer.finish_moment ? 1U : 0U;
  }

  ++racer.stall_ticks;
  if (progress.place.mm >= racer.stall_mm || is_player(racer)) {
    racer.stall_mm = progress.place.mm + race_tuning.stall_mm;
    racer.stall_ticks = 0;
  }
  const bool fell = racer.gave_up || has_fallen(progress, {bodies_.origin, bodies_.position[slot], {}},
                                                course_, rules_->progress);
  if (!fell && racer.stall_ticks < race_tuning.stall_ticks) return;
  racer.falls += fell ? 1 : 0;
  racer.respawn_in = rules_->progress.respawn_ticks;
  racer.controls = after_fall(racer.controls);
}

void Race::take_reports() {
  const Racer* farthest = &racer(leader_);
  for (const Report& report : reports_) {
    if (racers_[report.farthest].progress.distance_mm > farthest->progress.distance_mm)
      farthest = &racers_[report.farthest];
    if (finishers_ == 0) winning_tick_ = tick_;
    finishers_ += report.finishers;
    for (const std::size_t slot : report.returning) respawn(slot);
  }
  if (farthest->progress.distance_mm > racer(leader_).progress.distance_mm + race_tuning.lead_margin_mm) {
    leader_ = farthest->grid;
    lead_changes_ += finishers_ == 0 ? 1 : 0;
  }
  time_gate(farthest->progress.distance_mm);
}

void Race::add_any_mixer(const Segment& segment) {
  if (!setup_.format.mixers || !segment.layout.has_booked_deck) return;
  const Mixer mixer = mixer_on(segment, *setup_.format.mixers, family_.rng("gate", segment.index));
  if (mixer.gate_mm + mixer.tuning.least_run_in_mm <= setup_.finish_mm) mixers_.push_back(mixer);
}

void Race::time_gate(std::int64_t farthest_mm) {
  if (opened_mixers_ == mixers_.size()) return;
  Mixer& mixer = mixers_[opened_mixers_];
  if (!mixer.opens_tick && farthest_mm >= mixer.entry_mm) mixer.opens_tick = tick_ + mixer.wait_ticks;
  if (!mixer.is_shut(tick_)) ++opened_mixers_;
}

void Race::respawn(std::size_t slot) {
  Racer& racer = racers_[slot];
  const std::int64_t distance_mm = racer.progress.distance_mm;
  racer.setbacks = distance_mm < racer.setback_mm + race_tuning.recovery_mm ? racer.setbacks + 1 : 1;
  racer.setback_mm = distance_mm;
  racer.takes_branch = !racer.takes_branch;

  const Segment& own = course_.segment_at(distance_mm);
  if (setup_.loop) {
    put_down(slot, spot_on_loop(*setup_.loop, racer.progress, put_down_));
  } else if (racer.setbacks < race_tuning.setbacks_to_skip || setup_.finish_mm || is_player(racer)) {
    put_down(slot, spot_at_checkpoint(own, distance_mm, put_down_));
  } else {
    const Segment& next = course_.segment(own.index + 1);
    put_down(slot, spot_at_checkpoint(next, next.end_mm(), put_down_));
  }
}

void Race::put_down(std::size_t slot, Spot spot) {
  Station station = course_.station_at({spot.mm}, bodies_.origin);
  station.position += right_of(station) * spot.side;
  set_rolling(bodies_, slot, station, *rules_);
  Racer& racer = racers_[slot];
  racer.progress = {std::max(racer.progress.distance_mm, spot.mm), {spot.mm}};
  racer.intent = {};
  racer.respawn_in = 0;
  racer.immune_ticks = immunity_ticks;
  racer.stall_mm = spot.mm;
  ++racer.respawns;
  ++put_down_;
}

void Race::stream() {
  const std::int64_t lead_mm = racer(leader_).progress.distance_mm;
  const std::int32_t wanted =
      std::max(course_.segment_at(lead_mm).index, first_raced_segment) + rules_->progress.segments_ahead;
  if (wanted <= course_.last_index()) return;
  while (course_.last_index() < wanted) {
    course_.extend_to(course_.last_index() + 1);
    add_any_mixer(course_.segment(course_.last_index()));
  }
  terrains_.clear();
  for (std::int32_t index = course_.first_index(); index <= course_.last_index(); ++index)
    terrains_.push_back(&course_.segment(index).terrain);
  if (setup_.loop) terrains_ = {&setup_.loop->lap.terrain};

  const std::int64_t rear_mm = course_.segment(course_.first_index()).start_mm();
  const auto is_stranded = [&](const Racer& each) { return !each.out && each.progress.place.mm < rear_mm; };
  const std::int64_t anchor_mm = is_stranded(racer(hero())) ? lead_mm : racer(hero()).progress.place.mm;
  for (std::size_t slot = 0; slot < racers_.size(); ++slot) {
    Racer& each = racers_[slot];
    if (!is_stranded(each)) continue;
    if (setup_.finish_mm || setup_.loop) {
      each.out = true;
      out_ += each.finish_moment ? 0U : 1U;
      bodies_.place(slot, bodies_.position[slot], {}, 1);
      bodies_.material[slot].mass = 0;
    } else {
      put_down(slot, spot_around(course_, anchor_mm, lead_mm, racers_.size(), put_down_));
    }
  }
  // The middle of the field keeps every marble as near the origin, and its floats as fine, as can be.
  bodies_.move_origin(
      course_.segment_at(std::max<std::int64_t>(racers_[(racers_.size() - out_) / 2].progress.place.mm, 0))
          .origin());
}

void Race::sort(const Executor& executor) {
  const std::vector<std::uint32_t> order = running_order(racers_, executor);
  if (std::ranges::is_sorted(order)) return;
  if (unsorted_racers_.empty()) {
    unsorted_racers_ = racers_;
    unsorted_bodies_ = bodies_;
  }
  std::swap(racers_, unsorted_racers_);
  std::swap(bodies_, unsorted_bodies_);
  bodies_.origin = unsorted_bodies_.origin;
  for_each_batch(executor, racers_.size(), [&](Batch batch) {
    for (std::size_t slot = batch.first; slot < batch.end; ++slot) {
      racers_[slot] = std::move(unsorted_racers_[order[slot]]);
      bodies_.assign(slot, unsorted_bodies_, order[slot]);
      slots_[racers_[slot].grid] = static_cast<std::uint32_t>(slot);
    }
  });
}

std::uint64_t Race::state_hash() const {
  Hasher hasher;
  hasher.add(tick_, leader_, lead_changes_, put_down_, bodies_.origin.x, bodies_.origin.level,
             bodies_.origin.z);
  for (std::size_t slot = 0; slot < racers_.size(); ++slot) {
    const Racer& each = racers_[slot];
    hasher.add(each.grid, each.progress.distance_mm, each.progress.place.mm, each.controls.fuel, each.falls,
               each.respawns, each.respawn_in);
    hasher.add(each.finish_moment.value_or(0), each.out, bodies_.position[slot], bodies_.velocity[slot],
               bodies_.spin[slot]);
  }
  return hasher.value();
}

}  // namespace marbles
