#include "client/cli/commands.h"
#include "client/cli/saving.h"
#include "client/cli/show.h"
#include "client/cli/views.h"
#include "client/game/link.h"
#include "client/menus/questions.h"
#include "client/replay/tape.h"
#include "client/screens/gallery_screen.h"
#include "client/screens/watch_screen.h"
#include "proto/digest.h"

namespace marbles::client {
namespace {

/// Whatever is wrong with a file is said before a window opens.
void add_run(Place& place, const std::string& run) {
  if (const auto named = run_at(run); named && (place.server.empty() || place.server == named->first)) {
    place.server = named->first;
    place.runs.push_back(named->second);
    return;
  }
  if (!proto::is_id(run) && !is_web_address(run)) {
    const SharedTape tape = read_tape(run);
    Place there = place;
    there.follow(tape->result().category, *tape->edition);
    if (const auto misfit = misfit_of(*tape, *there.edition, there.seed))
      throw UsageError(run + ": " + *misfit);
  }
  place.runs.push_back(run);
}

Exit show_place(const Options& options, const Place& place) {
  return show(options, [&](Game& game) { game.go(place); });
}

}  // namespace

Exit title_command(const Options& options) {
  const auto place = options.link ? place_at(*options.link) : Place{};
  if (!place) throw UsageError(place.error());
  return show(options, [&](Game& game) {
    game.go({});
    if (place->mode != Mode::title) game.go(*place);
    const bool makes_runs = place->mode == Mode::title || place->mode == Mode::play;
    if (makes_runs && game.settings().name.empty()) ask_for_name(game);
  });
}

Exit play_command(const Options& options) {
  if (options.ghosts.size() > most_ghosts)
    throw UsageError("there can be " + std::to_string(most_ghosts) + " ghosts at most");
  const Edition& edition = chosen_edition(options);
  Place place{.mode = Mode::play,
              .seed = options.seed || options.ghosts.empty() ? chosen_seed(options) : "",
              .car = options.car || options.ghosts.empty() ? chosen_car(options, edition.rules).id : "",
              .edition = &edition,
              .racers = options.racers.value_or(0),
              .trusts_server = true,
              .is_edition_named = options.rules.has_value()};
  for (const std::string& ghost : options.ghosts) add_run(place, ghost);
  return show_place(options, place);
}

Exit replay_command(const Options& options) {
  Place place{.mode = Mode::replay, .trusts_server = true};
  add_run(place, options.replay.value_or(""));
  return show_place(options, place);
}

Exit watch_command(const Options& options) {
  const Event event = chosen_event(options);
  const Place place{.mode = Mode::watch,
                    .seed = event.seed,
                    .edition = event.edition,
                    .racers = event.grid.size(),
                    .finish_mm = event.finish_mm,
                    .is_pinned = options.names || options.results};
  std::shared_ptr<WatchScreen> screen;
  show(options, [&](Game& game) {
    screen = std::make_shared<WatchScreen>(chosen_broadcast(options, event, game.settings().reduced_motion),
                                           options.results);
    game.show(place, screen);
  });
  if (const std::optional<ResultsFile> results = screen->unsaved_results())
    save_results(*results, options.results.value_or(""));
  return Exit::done;
}

Exit loop_command(const Options& options) {
  const Place place{.mode = Mode::loop, .seed = chosen_seed(options), .edition = &chosen_edition(options)};
  const LoopScreen::View view = chosen_view(options);
  return show(options, [&](Game& game) { game.show(place, std::make_shared<LoopScreen>(place.seed, view)); });
}

Exit gallery_command(const Options& options) {
  return show(options, [](Game& game) { game.show_dialog(std::make_shared<GalleryScreen>()); });
}

}  // namespace marbles::client
