#include "client/cli/commands.h"
#include "client/cli/show.h"
#include "client/cli/views.h"
#include "client/library/home.h"
#include "client/screens/gallery_screen.h"
#include "client/screens/pack_screen.h"
#include "client/screens/play_screen.h"
#include "client/screens/watch_screen.h"

namespace marbles::client {
namespace {

Exit play_in_pack(const Options& options) {
  Event event = chosen_event(options);
  event.player = &chosen_car(options, event.edition->rules);
  event.grid[hero_of(event.grid.size())].name = options.name ? chosen_name(options) : "You";
  show(options, [&](bool reduced_motion) {
    return std::make_shared<PackScreen>(chosen_broadcast(options, event, reduced_motion));
  });
  return Exit::done;
}

}  // namespace

Exit play_command(const Options& options) {
  if (options.racers.value_or(1) > 1) return play_in_pack(options);
  const std::string seed = chosen_seed(options);
  const std::string name = chosen_name(options);
  const Edition& edition = chosen_edition(options);
  const Car& car = chosen_car(options, edition.rules);
  require_faithful_build();

  Scorer scorer(open_home(), name, options.server);
  show(options, [&](bool reduced_motion) {
    return std::make_shared<PlayScreen>(edition, seed, car, scorer, reduced_motion);
  });
  scorer.save();
  if (scorer.has_unsaved()) throw std::runtime_error("library.db could not be written, so a run is lost");
  return Exit::done;
}

Exit watch_command(const Options& options) {
  const Event event = chosen_event(options);
  std::shared_ptr<WatchScreen> screen;
  show(options, [&](bool reduced_motion) {
    return screen = std::make_shared<WatchScreen>(chosen_broadcast(options, event, reduced_motion),
                                                  options.results);
  });
  screen->save_results();
  return Exit::done;
}

Exit loop_command(const Options& options) {
  const std::string seed = chosen_seed(options);
  const LoopScreen::View view = chosen_view(options);
  show(options, [&](bool /*reduced_motion*/) { return std::make_shared<LoopScreen>(seed, view); });
  return Exit::done;
}

Exit gallery_command(const Options& options) {
  show(options, [](bool /*reduced_motion*/) { return std::make_shared<GalleryScreen>(); });
  return Exit::done;
}

}  // namespace marbles::client
