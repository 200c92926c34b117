#include <cmath>

#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "client/library/files.h"
#include "client/render/renderer.h"
#include "client/render/window.h"
#include "client/screens/gallery_screen.h"
#include "client/screens/hud.h"
#include "client/screens/loop_screen.h"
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
    if (!options.seed) throw UsageError("give --seed, --replay or --kit");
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

/// What a picture shows, for programs and for people.
struct Caption {
  boost::json::object json;
  std::string text;
};

void draw(const Scene& scene, const Overlay& overlay, const Options& options) {
  const Window window(Window::Mode::offscreen);
  write_file(options.output.value_or(""), Renderer({}).draw_to_png(scene, overlay, options.size));
}

Caption shoot_run(const Options& options, std::size_t ticks) {
  const Subject subject = subject_of(options);
  if (subject.inputs) ticks = std::min(ticks, subject.inputs->size());
  Run run(subject.edition->rules, subject.seed, *subject.car);
  Spectator spectator(run, palette_of(subject.seed));
  for (std::size_t tick = 0; tick < ticks && !run.over(); ++tick) {
    run.step(subject.inputs ? (*subject.inputs)[tick] : autopilot({}, run));
    spectator.observe(run);
  }
  Overlay overlay(options.size);
  add_hud(overlay, run, spectator, {subject.seed});
  draw(spectator.scene(run, 1), overlay, options);

  const RunState& state = run.state();
  return {{{"rules", subject.edition->id},
           {"seed", subject.seed},
           {"car", subject.car->id},
           {"ticks", state.tick},
           {"distance_mm", state.progress.distance_mm},
           {"falls", state.falls},
           {"state_hash", to_hex(run.state_hash())}},
          fmt::format("\"{}\" at {}, after {}", subject.seed, time_text(state.tick),
                      metres_text(state.progress.distance_mm))};
}

Caption shoot_loop(const Options& options, std::size_t ticks) {
  const std::string seed = chosen_seed(options);
  LoopScreen screen(seed, static_cast<LoopScreen::View>(options.camera));
  for (std::size_t tick = 0; tick < ticks; ++tick) screen.tick();
  draw(screen.scene(), screen.caption(options.size), options);
  return {{{"seed", seed},
           {"theme", screen.loop().theme->name},
           {"hash", to_hex(hash_of(screen.loop()))},
           {"ticks", ticks},
           {"laps", screen.lapper().laps()},
           {"falls", screen.lapper().falls()}},
          fmt::format("the loop of \"{}\"", seed)};
}

Caption shoot_kit(const Options& options) {
  const std::size_t pages = GalleryScreen::page_count();

  const GalleryScreen screen(options.kit_page - 1);
  draw(screen.scene(), screen.overlay(options.size), options);
  return {{{"page", options.kit_page}, {"pages", pages}},
          fmt::format("page {} of {} of the kit", options.kit_page, pages)};
}

Caption shoot(const Options& options) {
  const auto ticks = static_cast<std::size_t>(std::lround(options.at_seconds * ticks_per_second));
  if (options.kit_page > 0) return shoot_kit(options);
  return options.loop ? shoot_loop(options, ticks) : shoot_run(options, ticks);
}

}  // namespace

Exit shot_command(const Options& options) {
  const Caption caption = shoot(options);
  options.json ? print_json(caption.json) : fmt::print("Drew {}\n", caption.text);
  return Exit::done;
}

}  // namespace marbles::client
