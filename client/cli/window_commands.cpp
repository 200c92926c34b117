#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/show.h"
#include "client/library/home.h"
#include "client/screens/gallery_screen.h"
#include "client/screens/loop_screen.h"
#include "client/screens/play_screen.h"

namespace marbles::client {

Exit play_command(const Options& options) {
  const std::string seed = chosen_seed(options);
  const std::string name = chosen_name(options);
  const Edition& edition = chosen_edition(options);
  const Car& car = chosen_car(options, edition.rules);
  require_faithful_build();

  Scorer scorer(open_home(), name, options.server);
  show([&] { return std::make_unique<PlayScreen>(edition, seed, car, scorer); });
  scorer.save();
  if (scorer.has_unsaved()) throw std::runtime_error("library.db could not be written, so a run is lost");
  return Exit::done;
}

Exit loop_command(const Options& options) {
  const std::string seed = chosen_seed(options);
  show([&] { return std::make_unique<LoopScreen>(seed, static_cast<LoopScreen::View>(options.camera)); });
  return Exit::done;
}

Exit gallery_command(const Options& /*options*/) {
  show([] { return std::make_unique<GalleryScreen>(); });
  return Exit::done;
}

}  // namespace marbles::client
