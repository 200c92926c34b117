#include <cmath>

#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "client/library/files.h"
#include "client/render/renderer.h"
#include "client/render/window.h"
#include "client/screens/hud.h"
#include "common/race/autopilot.h"
#include "common/random/hasher.h"
#include "proto/lookup.h"

namespace marbles::client {
namespace {

/// The run to be pictured.
struct Subject {
  const Edition* edition;
  std::string seed;
  const Car* car;
  std::optional<InputLog> inputs;  ///< The autopilot drives if there are none.
};

Subject subject_of(const Options& options) {
  if (!options.replay) {
    if (!options.seed) throw UsageError("give --seed or --replay");
    const Edition& edition = chosen_edition(options);
    return {&edition, chosen_seed(options), &chosen_car(options, edition.rules), {}};
  }
  proto::RunClaim claim = read_claim(*options.replay);
  const auto edition = proto::look_up_edition(claim.category.rules);
  const auto car = edition.and_then(
      [&](const Edition* known) { return proto::look_up_car(known->rules, claim.category.car); });
  if (!car) throw std::runtime_error(*options.replay + ": " + car.error().detail);
  return {*edition, claim.category.seed, *car, std::move(claim.inputs)};
}

}  // namespace

Exit shot_command(const Options& options) {
  if (std::isnan(options.at_seconds)) throw UsageError("--at must be a number of seconds");
  const Subject subject = subject_of(options);
  auto ticks = static_cast<std::size_t>(std::lround(options.at_seconds * ticks_per_second));
  if (subject.inputs) ticks = std::min(ticks, subject.inputs->size());

  Run run(subject.edition->rules, subject.seed, *subject.car);
  Spectator spectator(run, palette_of(subject.seed));
  for (std::size_t tick = 0; tick < ticks && !run.over(); ++tick) {
    run.step(subject.inputs ? (*subject.inputs)[tick] : autopilot({}, run));
    spectator.observe(run);
  }

  Overlay overlay(options.size);
  add_hud(overlay, run, spectator, {subject.seed});
  const Window window(Window::Mode::offscreen);
  write_file(options.output.value_or(""),
             Renderer({}).draw_to_png(spectator.scene(run, 1), overlay, options.size));

  const RunState& state = run.state();
  if (options.json) {
    print_json({{"rules", subject.edition->id},
                {"seed", subject.seed},
                {"car", subject.car->id},
                {"ticks", state.tick},
                {"distance_mm", state.progress.distance_mm},
                {"falls", state.falls},
                {"state_hash", to_hex(run.state_hash())}});
  } else {
    fmt::print("Drew \"{}\" at {}, after {}\n", subject.seed, time_text(state.tick),
               metres_text(state.progress.distance_mm));
  }
  return Exit::done;
}

}  // namespace marbles::client
