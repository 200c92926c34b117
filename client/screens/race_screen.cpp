#include "client/screens/race_screen.h"

#include "client/screens/hud.h"
#include "client/screens/race_hud.h"

namespace marbles::client {

void RaceScreen::play(std::chrono::nanoseconds frame, std::int64_t eighths,
                      const std::function<Input()>& next_input) {
  // A machine that cannot keep up runs the race slower, instead of making each frame longer than the last.
  const auto most_ticks = static_cast<std::int64_t>(4 * max_marbles / broadcast_.event().grid.size());
  standing_still_ = eighths == 0;
  for (std::int64_t left = std::min(ticker_.ticks_in(frame, eighths), most_ticks); left > 0; --left) {
    const Input input = next_input();
    counting() ? void(--countdown_ticks_) : broadcast_.tick(input);
  }
}

void RaceScreen::restart() {
  broadcast_ = broadcast_.rerun();
  countdown_ticks_ = countdown;
}

Overlay RaceScreen::hud(const Display& display) const {
  Overlay overlay(display);
  add_race_hud(overlay, broadcast_, blend());
  if (counting()) add_count(overlay, static_cast<float>(countdown_ticks_) * seconds_per_tick);
  return overlay;
}

Sound RaceScreen::take_sound() {
  const Sound sound = broadcast_.follower().take_sound();
  return standing_still_ || broadcast_.race().over() ? Sound{sound.mood} : sound;
}

}  // namespace marbles::client
