#include "client/screens/watch_screen.h"

#include <fmt/core.h>

#include "client/library/files.h"
#include "client/screens/hints.h"
#include "client/screens/hud.h"
#include "client/screens/podium.h"
#include "client/screens/race_hud.h"
#include "client/screens/whole_label.h"
#include "common/watch/standings.h"
#include "proto/visible_text.h"

namespace marbles::client {

void WatchScreen::handle(const SDL_Event& event, const Display& display) {
  if (event.type == SDL_QUIT) close();
  if (event.type == SDL_MOUSEMOTION)
    idle_ = std::min<std::chrono::nanoseconds>(idle_, std::chrono::seconds(5));
  if (question_) {
    answer(event, *question_);
  } else if (finder_) {
    search(event, *finder_);
  } else if (is_back(event)) {
    ask(Ending::leave);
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
  if (key == SDL_SCANCODE_R || (key == SDL_SCANCODE_PAGEUP && broadcast().race().over()))
    ask(Ending::restart);
}

void WatchScreen::ask(Ending ending) {
  const Race& race = broadcast().race();
  const bool loses_draw =
      broadcast().event().has_names() && !race.over() && (ending == Ending::leave || race.tick() > 0);
  if (loses_draw) {
    question_ = ending;
  } else {
    end(ending);
  }
}

void WatchScreen::end(Ending ending) { ending == Ending::leave ? close() : restart(); }

// A second Esc stays, so that pressing it twice in a hurry does no harm.
void WatchScreen::answer(const SDL_Event& event, Ending ending) {
  const bool agrees = is_enter(pressed_key(event));
  if (agrees) end(ending);
  if (agrees || is_back(event)) question_.reset();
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
  play(frame, paused_ || question_ ? 0 : eighths_, [] { return Input{}; });
  if (!broadcast().race().over() || !results_ || final_results_) return;
  final_results_ = results_file(*results_, broadcast().event(), broadcast().race());
  try {
    write_file(final_results_->path, final_results_->text);
    saved_ = true;
    remark_ = "Results are in " + results_->filename().string();
  } catch (const std::exception& error) {
    remark_ = error.what();
  }
}

std::optional<ResultsFile> WatchScreen::unsaved_results() const {
  if (!results_ || saved_) return std::nullopt;
  return final_results_ ? final_results_ : results_file(*results_, broadcast().event(), broadcast().race());
}

void WatchScreen::add_question(Overlay& overlay, Ending ending) const {
  const bool leaves = ending == Ending::leave;
  const float centre = overlay.width / 2;
  const float middle = overlay.height / 2;
  overlay.add(Panel{centre - 240, middle - 80, 480, 160, 24, ink::panel.faded(1.5F)});
  overlay.add(Label{leaves ? "End this race?" : "Start this race again?", centre, middle - 38, 26, ink::text,
                    Align::centre});
  overlay.add(Label{broadcast().event().finish_mm ? "It is not over yet."
                                                  : "It has no finish line, and goes on until you end it.",
                    centre, middle, 15, ink::quiet, Align::centre});
  overlay.add(Label{fmt::format("{} {}   ·   {} goes on watching", overlay.pad ? "A" : "Enter",
                                leaves ? "ends it" : "restarts", overlay.pad ? "B" : "Esc"),
                    centre, middle + 42, 16, ink::gold, Align::centre});
}

/// Who races and on which seed, so that a wrong column is seen before it matters.
void WatchScreen::add_announcement(Overlay& overlay) const {
  const Event& event = broadcast().event();
  const float centre = overlay.width / 2;
  const float top = overlay.height - 156;
  const float width = std::min(overlay.width - 2 * 252, 520.F);  // Between the panels in the corners.
  overlay.add(Panel{centre - width / 2, top, width, 80, hud_corner, ink::panel.faded(1.25F)});
  overlay.add(whole_label(event.list_summary, {centre, top + 26, width - 24, 34}, 17, ink::text));
  overlay.add(whole_label("Seed: " + proto::shown_seed(event.seed), {centre, top + 58, width - 24, 28}, 15,
                          ink::gold));
}

Overlay WatchScreen::overlay(const Display& display) {
  constexpr std::chrono::seconds hints_last{8};
  Overlay overlay = bare_ ? Overlay(display) : hud(display);
  if (question_) {
    add_question(overlay, *question_);
  } else if (finder_) {
    finder_->add_to(overlay, broadcast());
  } else if (!bare_ && has_podium(broadcast())) {
    const char* keys = overlay.pad ? "RB hides this   ·   LB runs it again   ·   B leaves"
                                   : "H hides this   ·   R runs it again   ·   Esc leaves";
    add_podium(overlay, broadcast(), remark_.empty() ? keys : remark_);
  } else if (!bare_ && (paused_ || idle_ < hints_last)) {
    if (!broadcast().event().list_summary.empty()) add_announcement(overlay);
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
  const Event& event = broadcast().event();
  const Race& race = broadcast().race();
  std::string state = race.over() ? "won by " + event.grid[standings_of(race, 1).front().grid].name : "watch";
  if (question_) state = *question_ == Ending::leave ? "end this race?" : "start again?";
  return fmt::format("Marbles - {} - {}", proto::shown_seed(event.seed), state);
}

}  // namespace marbles::client
