#include "client/app/draw_link.h"
#include "client/app/link.h"
#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "client/library/files.h"
#include "client/library/key_file.h"
#include "client/platform/desktop/main_loop.h"
#include "client/screens/gallery_screen.h"
#include "client/screens/loop_screen.h"
#include "client/screens/router.h"
#include "client/screens/watch_screen.h"
#include "client/session/verified_run.h"
#include "proto/run_file/digest.h"

namespace marbles::client {
namespace {

/// Whatever is wrong with a file is said before a window opens.
void add_run(Destination& destination, const std::string& run) {
  if (const auto named = run_at(run);
      named && (destination.server.empty() || destination.server == named->first)) {
    destination.server = named->first;
    destination.runs.push_back(named->second);
    return;
  }
  if (!proto::is_id(run) && !is_web_address(run)) {
    const SharedRun verified = read_verified_run(run);
    Destination there = destination;
    there.follow(verified->result().category, *verified->edition);
    if (const auto misfit = misfit_of(*verified, *there.edition, there.seed, there.goal))
      throw UsageError(run + ": " + *misfit);
  }
  destination.runs.push_back(run);
}

/// What the options set holds for this start only.
Exit show(const Options& options, const std::function<void(App&)>& enter) {
  const std::string name = chosen_name(options);
  require_faithful_build();
  run_in_window(screen_for, [&](App& app) {
    Settings& settings = app.settings();
    if (!name.empty()) settings.name = name;
    if (options.server && *options.server != settings.server)
      app.one_off_server = settings.server = *options.server;
    settings.quality = options.quality.value_or(settings.quality);
    settings.reduced_motion = settings.reduced_motion || options.reduced_motion;
    app.profile.forget_changes();
    enter(app);
  });
  return Exit::done;
}

Exit show_destination(const Options& options, const Destination& destination) {
  return show(options, [&](App& app) { app.go(destination); });
}

}  // namespace

Exit title_command(const Options& options) {
  const auto destination = options.link ? destination_at(*options.link) : Destination{};
  if (!destination) throw UsageError(destination.error());
  return show(options, [&](App& app) {
    app.go({});
    if (destination->mode != Mode::title) app.go(*destination);
  });
}

Exit play_command(const Options& options) {
  if (options.ghosts.size() > most_ghosts)
    throw UsageError("there can be " + std::to_string(most_ghosts) + " ghosts at most");
  const Edition& edition = chosen_edition(options);
  Destination destination{
      .mode = Mode::play,
      .seed = options.seed || options.ghosts.empty() ? chosen_seed(options) : "",
      .car = options.car || options.ghosts.empty() ? chosen_car(options, edition.rules).id : "",
      .edition = &edition,
      .racers = options.racers.value_or(0),
      .finish_mm = chosen_finish_mm(options),
      .laps = chosen_laps(options),
      .goal = chosen_goal(options),
      .trusts_server = true,
      .is_edition_named = options.rules.has_value()};
  if (const auto fault = find_loop_fault(destination.chosen_race_edition(), destination.racers);
      fault && options.loop)
    throw UsageError(*fault);
  for (const std::string& ghost : options.ghosts) add_run(destination, ghost);
  return show(options, [&](App& app) {
    // To name a server here is to choose that the runs go there, with or without a name.
    if (!options.server.value_or("").empty() && app.settings().name.empty()) {
      app.settings().name = default_name(app.runs.key());
      app.profile.forget_changes();
    }
    app.go(destination);
  });
}

Exit replay_command(const Options& options) {
  if (const std::string file = options.replay.value_or("");
      has_ending(file, {".json"}) && !is_web_address(file))
    return show_destination(options, destination_of(read_draw(file)));
  Destination destination{.mode = Mode::replay, .trusts_server = true};
  add_run(destination, options.replay.value_or(""));
  return show_destination(options, destination);
}

Exit watch_command(const Options& options) {
  const RacePlan plan = chosen_plan(options);
  Destination destination = destination_of({plan});
  destination.is_clean = options.clean;
  if (!plan.has_names() && !options.results && plan.winners == 1 && !plan.last_wins && plan.teams == 0) {
    destination.draw.reset();
    destination.is_pinned = false;
  }
  std::shared_ptr<WatchScreen> screen;
  show(options, [&](App& app) {
    screen = std::make_shared<WatchScreen>(app, chosen_race(options, plan, app.settings().reduced_motion),
                                           options.results, destination);
    app.show(destination, screen);
  });
  if (const std::optional<ResultsFile> results = screen->unsaved_results())
    save_results(*results, options.results.value_or(""));
  return Exit::done;
}

Exit loop_command(const Options& options) {
  const Destination destination{
      .mode = Mode::loop, .seed = chosen_seed(options), .edition = &chosen_edition(options)};
  const LappedLoop::View view = chosen_view(options);
  return show(options, [&](App& app) {
    app.show(destination, std::make_shared<LoopScreen>(app, destination.seed, view));
  });
}

Exit gallery_command(const Options& options) {
  return show(options,
              [](App& app) { app.show_dialog(std::make_shared<GalleryScreen>(app.display.pixels)); });
}

}  // namespace marbles::client
