#include "client/screens/watch_screen.h"

#include <fmt/core.h>

#include "client/screens/hints.h"
#include "client/screens/podium.h"
#include "client/screens/race_hud.h"
#include "client/watch/results.h"
#include "common/watch/standings.h"

namespace marbles::client {

void WatchScreen::handle(const SDL_Event& event, const Display& display) {
  if (event.type == SDL_QUIT) close();
  if (event.type == SDL_MOUSEMOTION)
    idle_ = std::min<std::chrono::nanoseconds>(idle_, std::chrono::seconds(5));
  if (finder_) {
    search(event, *finder_);
  } else if (is_back(event)) {
    close();
  } else if (is_click(event)) {
    if (const std::optional<std::uint32_t> grid =
            racer_at(broadcast(), display, point_of(event, display.window), blend()))
      show().choose(*grid);
  } else if (event.type == SDL_MOUSEWHEEL && event.wheel.y != 0) {
    command(event.wheel.y > 0 ? SDL_SCANCODE_UP : SDL_SCANCODE_DOWN);
  } else {
    command(pressed_key(event));
  }
}

void WatchScreen::command(SDL_Scancode key) {
  using enum Broadcast::Focus;
  const auto toggle = [&](Broadcast::Focus focus) {
    show().focus_on(broadcast().focus() == focus ? hero : focus);
  };
  if (key == SDL_SCANCODE_SPACE) toggle(leader);
  if (key == SDL_SCANCODE_D || key == SDL_SCANCODE_TAB) toggle(director);
  if (key == SDL_SCANCODE_LEFT) step_through_standings(-1);
  if (key == SDL_SCANCODE_RIGHT) step_through_standings(1);
  if (key == SDL_SCANCODE_F || key == SDL_SCANCODE_SLASH) finder_.emplace(broadcast().event());
  if (is_enter(key) || key == SDL_SCANCODE_PAUSE) paused_ = !paused_;
  if (key == SDL_SCANCODE_UP) eighths_ = std::min<std::int64_t>(eighths_ * 2, 64);
  if (key == SDL_SCANCODE_DOWN) eighths_ = std::max<std::int64_t>(eighths_ / 2, 1);
  if (key == SDL_SCANCODE_H || key == SDL_SCANCODE_PAGEDOWN) bare_ = !bare_;
  if (key == SDL_SCANCODE_R || (key == SDL_SCANCODE_PAGEUP && broadcast().race().over())) restart();
}

void WatchScreen::search(const SDL_Event& event, Finder& finder) {
  const SDL_Scancode key = pressed_key(event);
  finder.handle(event);
  if (const std::optional<std::uint32_t> grid = finder.choice(); grid && is_enter(key)) show().choose(*grid);
  if (is_enter(key) || key == SDL_SCANCODE_ESCAPE) finder_.reset();
}

void WatchScreen::step_through_standings(std::ptrdiff_t places) {
  const std::vector<Standing> standings = standings_of(broadcast().race());
  const std::ptrdiff_t place =
      std::ranges::find(standings, broadcast().subject(), &Standing::grid) - standings.begin();
  show().choose(
      standings[static_cast<std::size_t>((place + places + std::ssize(standings)) % std::ssize(standings))]
          .grid);
}

void WatchScreen::advance(std::chrono::nanoseconds frame) {
  idle_ += frame;
  play(frame, paused_ ? 0 : eighths_, [] { return Input{}; });
  if (!broadcast().race().over() || !results_ || !remark_.empty()) return;
  try {
    save_results();
    remark_ = "Results are in " + results_->filename().string();
  } catch (const std::exception& error) {
    remark_ = error.what();
  }
}

void WatchScreen::save_results() {
  if (!results_ || saved_) return;
  write_results(*results_, broadcast().event(), broadcast().race());
  saved_ = broadcast().race().over();
}

Overlay WatchScreen::overlay(const Display& display) {
  constexpr std::chrono::seconds hints_last{8};
  Overlay overlay = bare_ ? Overlay(display) : hud(display);
  if (finder_) {
    finder_->add_to(overlay, broadcast());
  } else if (!bare_ && has_podium(broadcast().race())) {
    const char* keys = overlay.pad ? "RB hides this   ·   LB runs it again   ·   B leaves"
                                   : "H hides this   ·   R runs it again   ·   Esc leaves";
    add_podium(overlay, broadcast(), remark_.empty() ? keys : remark_);
  } else if (!bare_ && (paused_ || idle_ < hints_last)) {
    add_key_list(overlay, {{"Space", "leader or hero", "X"},
                           {"D", "director", "Y"},
                           {"← →", "next racer", "← →"},
                           {"F", "find a name"},
                           {"↑ ↓", "faster, slower", "↑ ↓"},
                           {"Enter", "pause", "A"},
                           {"H", "hide all this", "RB"},
                           {"P", "picture"},
                           {"M", "mute"},
                           {"Esc", "leave", "B"}});
  }
  if (paused_ || eighths_ != 8) {
    overlay.add(Label{.text = paused_ ? "Paused" : fmt::format("{} ×", static_cast<double>(eighths_) / 8),
                      .x = overlay.width / 2,
                      .middle = overlay.height - 54,
                      .size = 20,
                      .ink = ink::gold,
                      .align = Align::centre,
                      .backing = ink::panel});
  }
  return overlay;
}

std::string WatchScreen::title() const {
  const Race& race = broadcast().race();
  return fmt::format(
      "Marbles - {} - {}", broadcast().event().seed,
      race.over() ? "won by " + broadcast().event().grid[standings_of(race, 1).front().grid].name : "watch");
}

}  // namespace marbles::client
