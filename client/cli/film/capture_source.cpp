#include "client/cli/film/capture_source.h"

#include "client/cli/choices.h"
#include "client/draws/draw.h"
#include "client/hud/hud.h"
#include "client/hud/lap_hud.h"
#include "client/hud/race_hud.h"
#include "client/library/files.h"
#include "client/scene/units.h"
#include "client/session/playback.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

CaptureSource source_of(const std::shared_ptr<Playback>& playback) {
  const proto::Category category = playback->verified()->result().category;
  const std::string seed = proto::shown_seed(category.seed);
  return {playback,
          [=](Overlay& overlay) {
            add_hud(overlay, playback->run(), playback->run_view().marble_view(), {seed});
          },
          [=]() -> Caption {
            const RunState& state = playback->run().state();
            return {{{"rules", category.rules},
                     {"seed", category.seed},
                     {"car", category.car},
                     {"ticks", state.tick},
                     {"distance_mm", state.progress.distance_mm},
                     {"falls", state.falls},
                     {"mood", name_of(playback->run_view().marble_view().track().mood())},
                     {"state_hash", to_hex(playback->run().state_hash())}},
                    fmt::format("\"{}\" at {}, after {}", seed, time_text(state.tick),
                                metres_text(state.progress.distance_mm))};
          }};
}

CaptureSource source_of(const std::shared_ptr<WatchedRace>& watched, bool has_line_up) {
  const auto clock = std::make_shared<TickClock>();
  const auto hud = std::make_shared<RaceHud>(*watched, *clock);
  if (has_line_up && watched->plan().has_names() && watched->plan().finish_mm)
    clock->start_countdown(line_up_seconds(watched->plan()));
  // Outside a film it stands still, at the end of a tick.
  clock->paused = true;
  return {watched, [=](Overlay& overlay) { hud->add_to(overlay); },
          [=]() -> Caption {
            const RacePlan& plan = watched->plan();
            const Race& race = watched->race();
            return {{{"race_version", plan.edition->version},
                     {"rules", plan.edition->ranked->id},
                     {"seed", plan.seed},
                     {"racers", plan.grid.size()},
                     {"ticks", race.tick()},
                     {"subject", plan.grid[watched->subject()].name},
                     {"mood", name_of(watched->marble_view().track().mood())},
                     {"state_hash", to_hex(race.state_hash())}},
                    fmt::format("{} on \"{}\" at {}", count_text(std::ssize(plan.grid), "racer"),
                                proto::shown_seed(plan.seed), time_text(race.tick()))};
          },
          1, clock};
}

CaptureSource source_of(const std::shared_ptr<LappedLoop>& lapped) {
  const auto tags = std::make_shared<NameTags>();
  return {lapped, [=](Overlay& overlay) { add_loop_hud(overlay, *lapped, 1, {}, *tags); },
          [=]() -> Caption {
            const RacePlan& plan = lapped->watched().plan();
            const Race& race = lapped->watched().race();
            return {{{"seed", plan.seed},
                     {"theme", plan.loop->loop.theme->name},
                     {"hash", to_hex(plan.loop->lap.hash)},
                     {"ticks", race.tick()},
                     {"laps", plan.laps_done(race.racer(race.hero()))},
                     {"falls", race.racer(race.hero()).falls}},
                    fmt::format("the loop of \"{}\"", proto::shown_seed(plan.seed))};
          }};
}

CaptureSource source_at_start(const Options& options) {
  const bool has_results = has_ending(options.replay.value_or(""), {".json"});
  const bool is_race =
      options.racers || options.names || options.finish_metres || options.laps || has_results;
  const auto race_of = [&](RacePlan plan) {
    return source_of(
        std::make_shared<WatchedRace>(chosen_race(options, std::move(plan), options.reduced_motion)),
        options.at_seconds == 0 && !options.seconds);
  };
  if (options.camera && !is_race && !options.loop) throw UsageError("--camera is for a race or a loop");
  if (options.race_version && !is_race) throw UsageError("--race-version is for a race");
  if (options.replay) {
    require_faithful_build();
    if (has_results) return race_of(read_draw(*options.replay).plan);
    return source_of(std::make_shared<Playback>(read_verified_run(*options.replay), options.reduced_motion));
  }
  if (!options.seed) throw UsageError("give --seed or --replay");
  const Edition& edition = chosen_edition(options);
  if (is_race) return race_of(chosen_plan(options));
  if (options.loop)
    return source_of(
        std::make_shared<LappedLoop>(chosen_seed(options), chosen_view(options), options.reduced_motion));
  return source_of(
      std::make_shared<Playback>(drive_autopilot(edition, chosen_seed(options),
                                                 chosen_car(options, edition.rules), chosen_goal(options)),
                                 options.reduced_motion));
}

}  // namespace

Image CaptureSource::capture(Renderer& renderer, const Options& options) const {
  Overlay overlay({options.size});
  if (!options.no_hud) add_hud(overlay);
  return renderer.capture(session->scene(clock ? clock->blend(*session) : blend), overlay, options.size);
}

CaptureSource chosen_source(const Options& options) {
  CaptureSource source = source_at_start(options);
  for (std::int32_t tick = 0; tick < ticks_in(options.at_seconds); ++tick) source.session->tick({});
  source.session->take_sound();
  return source;
}

}  // namespace marbles::client
