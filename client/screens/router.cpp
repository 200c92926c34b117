#include "client/screens/router.h"

#include "client/draws/made_up_names.h"
#include "client/screens/loop_screen.h"
#include "client/screens/play/play_screen.h"
#include "client/screens/watch_screen.h"

namespace marbles::client {

WatchedRace race_at(App& app, const Destination& destination) {
  const Settings& settings = app.settings();
  if (destination.draw) return {destination.draw->plan, app.host.executor(), settings.reduced_motion};
  const std::size_t usual_field = destination.mode == Mode::play ? 1 : RaceSetup{}.racers;
  RacePlan plan{&destination.chosen_race_edition(), destination.seed,
                made_up_names(destination.seed, destination.racers > 0 ? destination.racers : usual_field)};
  if (destination.mode == Mode::play) {
    constexpr std::int64_t usual_finish_mm = 600'000;
    plan.finish_mm = destination.finish_mm.value_or(usual_finish_mm);
    plan.player = &destination.chosen_car();
    plan.grid[hero_of(plan.grid.size())].name = settings.name.empty() ? "You" : settings.name;
  } else {
    plan.finish_mm = destination.finish_mm;
  }
  if (destination.laps > 0) plan.move_to_loop(destination.laps);
  return {plan, app.host.executor(), settings.reduced_motion};
}

std::shared_ptr<Screen> screen_for(App& app, const Destination& destination) {
  if (destination.needs_loading()) return loading_screen(app, destination);
  switch (destination.mode) {
    case Mode::play:
      return std::make_shared<PlayScreen>(app, destination);
    case Mode::watch:
      return std::make_shared<WatchScreen>(app, race_at(app, destination), std::nullopt, destination);
    case Mode::draw:
      return draw_screen(app, destination);
    case Mode::room:
      return destination.room.empty() ? rooms_screen(app, destination) : room_screen(app, destination);
    case Mode::loop:
      return std::make_shared<LoopScreen>(app, destination.seed);
    case Mode::garage:
      return garage_screen(app, destination);
    case Mode::tour:
      return tour_screen(app, destination);
    case Mode::boards:
      return boards_screen(app, destination);
    case Mode::replays:
      return replays_screen(app, destination);
    case Mode::settings:
      return settings_screen(app, destination);
    case Mode::data:
      return data_screen(app, destination);
    case Mode::earlier_bests:
      return earlier_bests_screen(app, destination);
    case Mode::title:
    case Mode::replay:  // Of no run.
    case Mode::dialog:
      break;
  }
  return title_screen(app, destination);
}

}  // namespace marbles::client
