#include "client/cli/reel.h"

#include "client/cli/views.h"
#include "client/replay/tape.h"
#include "client/scene/spectator.h"
#include "client/scene/units.h"
#include "client/screens/hud.h"
#include "client/screens/podium.h"
#include "client/screens/race_hud.h"
#include "common/pilot/autopilot.h"
#include "proto/visible_text.h"

namespace marbles::client {
namespace {

class RunReel : public Reel {
 public:
  /// The autopilot drives if there is no `tape`.
  RunReel(const Edition& edition, std::string seed, const Car& car, SharedTape tape, bool reduced_motion)
      : edition_(edition),
        seed_(std::move(seed)),
        tape_(std::move(tape)),
        run_(edition.rules, seed_, car),
        spectator_(run_, seed_, reduced_motion) {}

  void tick() override {
    if (over()) return;
    tape_ ? tape_->step(run_) : run_.step(autopilot({}, run_));
    spectator_.observe(run_);
  }
  [[nodiscard]] bool over() const override { return tape_ ? tape_->ends_at(run_) : run_.over(); }
  [[nodiscard]] std::optional<double> progress() const override {
    return tape_ ? std::optional(run_.state().tick / static_cast<double>(tape_->result().ticks))
                 : std::nullopt;
  }
  [[nodiscard]] Scene scene() const override { return spectator_.scene(1); }
  [[nodiscard]] Overlay overlay(Size pixels) const override {
    Overlay overlay({pixels});
    add_hud(overlay, run_, spectator_.follower(), {proto::shown_seed(seed_)});
    return overlay;
  }
  Sound take_sound() override { return spectator_.follower().take_sound(); }
  [[nodiscard]] Caption caption() const override {
    const RunState& state = run_.state();
    return {{{"rules", edition_.id},
             {"seed", seed_},
             {"car", run_.car().id},
             {"ticks", state.tick},
             {"distance_mm", state.progress.distance_mm},
             {"falls", state.falls},
             {"mood", name_of(spectator_.follower().stage().mood())},
             {"state_hash", to_hex(run_.state_hash())}},
            fmt::format("\"{}\" at {}, after {}", proto::shown_seed(seed_), time_text(state.tick),
                        metres_text(state.progress.distance_mm))};
  }

 private:
  const Edition& edition_;
  std::string seed_;
  SharedTape tape_;
  Run run_;
  Spectator spectator_;
};

class RaceReel : public Reel {
 public:
  explicit RaceReel(Broadcast broadcast) : broadcast_(std::move(broadcast)) {}

  void tick() override { broadcast_.tick(); }
  [[nodiscard]] bool over() const override { return broadcast_.race().over(); }
  [[nodiscard]] std::optional<double> progress() const override {
    const std::optional<std::int64_t> finish_mm = broadcast_.event().finish_mm;
    return finish_mm ? std::optional(static_cast<double>(broadcast_.race().pack().lead_mm) /
                                     static_cast<double>(*finish_mm))
                     : std::nullopt;
  }
  [[nodiscard]] Scene scene() const override { return broadcast_.scene(1); }
  [[nodiscard]] Overlay overlay(Size pixels) const override {
    Overlay overlay({pixels});
    add_race_hud(overlay, broadcast_, 1);
    if (has_podium(broadcast_)) add_podium(overlay, broadcast_, broadcast_.event().list_summary);
    return overlay;
  }
  Sound take_sound() override { return broadcast_.follower().take_sound(); }
  [[nodiscard]] Caption caption() const override {
    const Event& event = broadcast_.event();
    const Race& race = broadcast_.race();
    return {{{"rules", event.edition->id},
             {"seed", event.seed},
             {"racers", event.grid.size()},
             {"ticks", race.tick()},
             {"subject", event.grid[broadcast_.subject()].name},
             {"mood", name_of(broadcast_.follower().stage().mood())},
             {"state_hash", to_hex(race.state_hash())}},
            fmt::format("{} on \"{}\" at {}", count_text(std::ssize(event.grid), "racer"),
                        proto::shown_seed(event.seed), time_text(race.tick()))};
  }

 private:
  Broadcast broadcast_;
};

class LoopReel : public Reel {
 public:
  LoopReel(const std::string& seed, LoopScreen::View view) : seed_(seed), screen_(seed, view) {}

  void tick() override {
    screen_.tick();
    ++ticks_;
  }
  [[nodiscard]] Scene scene() const override { return screen_.scene(); }
  [[nodiscard]] Overlay overlay(Size pixels) const override { return screen_.caption({pixels}); }
  [[nodiscard]] Caption caption() const override {
    return {{{"seed", seed_},
             {"theme", screen_.loop().theme->name},
             {"hash", to_hex(hash_of(screen_.loop()))},
             {"ticks", ticks_},
             {"laps", screen_.lapper().laps()},
             {"falls", screen_.lapper().falls()}},
            fmt::format("the loop of \"{}\"", proto::shown_seed(seed_))};
  }

 private:
  std::string seed_;
  LoopScreen screen_;
  std::int32_t ticks_ = 0;
};

std::unique_ptr<Reel> replay_reel(const std::string& file, bool reduced_motion) {
  require_faithful_build();
  const SharedTape tape = read_tape(file);
  return std::make_unique<RunReel>(*tape->edition, tape->result().category.seed, *tape->car, tape,
                                   reduced_motion);
}

std::unique_ptr<Reel> unwound_reel(const Options& options) {
  const bool is_race = options.racers || options.names || options.finish_metres;
  if (options.camera && !is_race && !options.loop) throw UsageError("--camera is for a race or a loop");
  if (options.replay) return replay_reel(*options.replay, options.reduced_motion);
  if (!options.seed) throw UsageError("give --seed or --replay");
  const Edition& edition = chosen_edition(options);
  if (options.loop) return std::make_unique<LoopReel>(chosen_seed(options), chosen_view(options));
  if (is_race)
    return std::make_unique<RaceReel>(
        chosen_broadcast(options, chosen_event(options), options.reduced_motion));
  return std::make_unique<RunReel>(edition, chosen_seed(options), chosen_car(options, edition.rules), nullptr,
                                   options.reduced_motion);
}

}  // namespace

std::unique_ptr<Reel> chosen_reel(const Options& options) {
  std::unique_ptr<Reel> reel = unwound_reel(options);
  for (std::int32_t tick = 0; tick < ticks_in(options.at_seconds); ++tick) reel->tick();
  reel->take_sound();
  return reel;
}

}  // namespace marbles::client
