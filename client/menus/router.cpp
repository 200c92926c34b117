#include "client/menus/router.h"

#include "client/menus/boards_screen.h"
#include "client/menus/earlier_bests_screen.h"
#include "client/menus/garage_screen.h"
#include "client/menus/loading_screen.h"
#include "client/menus/replays_screen.h"
#include "client/menus/settings_screen.h"
#include "client/menus/title_screen.h"
#include "client/play/pack_screen.h"
#include "client/play/play_screen.h"
#include "client/screens/loop_screen.h"
#include "client/screens/watch_screen.h"
#include "client/watch/made_up_names.h"
#include "client/watch/threads.h"

namespace marbles::client {
namespace {

Broadcast broadcast_at(const Place& place, const Settings& settings) {
  Event event{place.edition, place.seed,
              made_up_names(place.seed, place.racers > 0 ? place.racers : RaceSetup{}.racers)};
  if (place.mode == Mode::play) {
    event.player = &place.chosen_car();
    event.grid[hero_of(event.grid.size())].name = settings.name.empty() ? "You" : settings.name;
  } else {
    event.finish_mm = place.finish_mm;
  }
  return {event, machine_with(0), settings.reduced_motion};
}

}  // namespace

std::shared_ptr<Screen> screen_for(Game& game, const Place& place) {
  if (!place.runs.empty()) return std::make_shared<LoadingScreen>(game, place);
  switch (place.mode) {
    case Mode::play:
      if (place.racers > 1) return std::make_shared<PackScreen>(game, broadcast_at(place, game.settings()));
      return std::make_shared<PlayScreen>(game, place);
    case Mode::watch:
      return std::make_shared<WatchScreen>(broadcast_at(place, game.settings()));
    case Mode::loop:
      return std::make_shared<LoopScreen>(place.seed, LoopScreen::View::orbit);
    case Mode::garage:
      return std::make_shared<GarageScreen>(game, place);
    case Mode::boards:
      return std::make_shared<BoardsScreen>(game, place);
    case Mode::replays:
      return std::make_shared<ReplaysScreen>(game, place);
    case Mode::settings:
      return std::make_shared<SettingsScreen>(game, place);
    case Mode::earlier_bests:
      return std::make_shared<EarlierBestsScreen>(game, place);
    default:
      return std::make_shared<TitleScreen>(game, place);
  }
}

}  // namespace marbles::client
