#include "client/screens/watch_screen.h"

#include <fmt/core.h>

#include "client/hud/hints.h"
#include "client/hud/hud.h"
#include "client/hud/race_hud.h"
#include "client/input/viewer_keys.h"
#include "client/library/files.h"
#include "client/ui/widgets.h"
#include "common/watch/standings.h"
#include "proto/text/visible_text.h"

namespace marbles::client {

void WatchScreen::handle(const Event& event, const Display& display) {
  if (event.type == EventType::quit) close();
  if (event.type == EventType::pointer_move)
    idle_ = std::min<std::chrono::nanoseconds>(idle_, std::chrono::seconds(5));
  if (question_) {
    answer(event, *question_);
  } else if (search_) {
    search(event, *search_);
  } else if (is_back(event)) {
    ask(Ending::leave);
  } else if (is_click(event)) {
    if (const std::optional<std::uint32_t> grid =
            racer_at(watched_, display, event.point, tick_clock_.blend(watched_)))
      watched_.choose(*grid);
  } else {
    command(event);
  }
}

void WatchScreen::command(const Event& event) {
  using enum ViewerCommand;
  using Focus = WatchedRace::Focus;
  const ViewerCommand shared = viewer_command(event);
  const Key key = pressed_key(event);
  if (shared == pause || is_enter(key)) tick_clock_.paused = !tick_clock_.paused;
  if (shared == faster || key == Key::up || event.wheel > 0) tick_clock_.change_pace(1);
  if (shared == slower || key == Key::down || event.wheel < 0) tick_clock_.change_pace(-1);
  if (shared == next_camera || key == Key::tab)
    watched_.focus_on(stepped(std::array{Focus::hero, Focus::leader, Focus::director}, watched_.focus(), 1));
  if (shared == hide_hud || key == Key::page_down) bare_ = !bare_;
  if (shared == restart || (key == Key::page_up && watched_.over())) ask(Ending::restart);
  if (shared == step_on) {
    tick_clock_.paused = true;
    if (!tick_clock_.count_down()) watched_.tick({});
  }
  if (key == Key::d) watched_.focus_on(watched_.focus() == Focus::director ? Focus::hero : Focus::director);
  if (key == Key::left || key == Key::right) step_through_standings(key == Key::left ? -1 : 1);
  if (key == Key::f || key == Key::slash) search_.emplace(watched_.plan());
}

void WatchScreen::ask(Ending ending) {
  const Race& race = watched_.race();
  const bool loses_draw =
      watched_.plan().has_names() && !race.over() && (ending == Ending::leave || race.tick() > 0);
  if (loses_draw) {
    question_ = ending;
  } else {
    end(ending);
  }
}

void WatchScreen::end(Ending ending) {
  if (ending == Ending::leave) {
    close();
    return;
  }
  watched_ = watched_.rerun();
  tick_clock_.start_countdown();
}

// A second Esc stays, so that pressing it twice in a hurry does no harm.
void WatchScreen::answer(const Event& event, Ending ending) {
  const bool agrees = is_enter(pressed_key(event));
  if (agrees) end(ending);
  if (agrees || is_back(event)) question_.reset();
}

void WatchScreen::search(const Event& event, NameSearch& names) {
  const Key key = pressed_key(event);
  names.handle(event, app_->host);
  if (const std::optional<std::uint32_t> grid = names.choice(); grid && is_enter(key)) watched_.choose(*grid);
  if (is_enter(key) || key == Key::escape) search_.reset();
}

void WatchScreen::step_through_standings(std::ptrdiff_t places) {
  const std::vector<Standing> standings = standings_of(watched_.race());
  const std::ptrdiff_t place =
      std::ranges::find(standings, watched_.subject(), &Standing::grid) - standings.begin();
  watched_.choose(
      standings[static_cast<std::size_t>((place + places + std::ssize(standings)) % std::ssize(standings))]
          .grid);
}

void WatchScreen::advance(std::chrono::nanoseconds frame) {
  idle_ += frame;
  if (!question_) tick_clock_.play(frame, watched_);
  if (watched_.over() && results_ && !saving_.is_pending()) saving_ = save_results();
}

Task<> WatchScreen::save_results() {
  const std::filesystem::path wanted = results_.value_or("");
  Task making = app_->host.storage().run(
      [wanted, plan = watched_.plan(), race = watched_.race()] { return results_file(wanted, plan, race); });
  try {
    const ResultsFile results = co_await making;
    final_results_ = results;
    Task writing = app_->host.storage().run([results] { write_file(results.path, results.text); });
    co_await writing;
    saved_ = true;
    remark_ = "Results are in " + wanted.filename().string();
  } catch (const std::exception& error) {
    remark_ = error.what();
  }
}

std::optional<ResultsFile> WatchScreen::unsaved_results() const {
  if (!results_ || saved_) return std::nullopt;
  return final_results_ ? final_results_ : results_file(*results_, watched_.plan(), watched_.race());
}

void WatchScreen::add_question(Overlay& overlay, Ending ending) const {
  const bool leaves = ending == Ending::leave;
  const float centre = overlay.width / 2;
  const float middle = overlay.height / 2;
  overlay.add(Panel{centre - 240, middle - 80, 480, 160, 24, ink::panel.faded(1.5F)});
  overlay.add(Label{leaves ? "End this race?" : "Start this race again?", centre, middle - 38, 26, ink::text,
                    Align::centre});
  overlay.add(Label{watched_.plan().finish_mm ? "It is not over yet."
                                              : "It has no finish line, and goes on until you end it.",
                    centre, middle, 15, ink::quiet, Align::centre});
  overlay.add(Label{fmt::format("{} {}   ·   {} goes on watching", overlay.pad ? "A" : "Enter",
                                leaves ? "ends it" : "restarts", overlay.pad ? "B" : "Esc"),
                    centre, middle + 42, 16, ink::gold, Align::centre});
}

/// Who races and on which seed, so that a wrong column is seen before it matters.
void WatchScreen::add_announcement(Overlay& overlay) const {
  const RacePlan& plan = watched_.plan();
  const float centre = overlay.width / 2;
  const float top = overlay.height - 156;
  const float width = std::min(overlay.width - 2 * 252, 520.F);  // Between the panels in the corners.
  overlay.add(Panel{centre - width / 2, top, width, 80, hud_corner, ink::panel.faded(1.25F)});
  overlay.add(whole_label(plan.list_summary, {centre, top + 26, width - 24, 34}, 17, ink::text));
  overlay.add(whole_label("Seed: " + proto::shown_seed(plan.seed), {centre, top + 58, width - 24, 28}, 15,
                          ink::gold));
}

void WatchScreen::add_keys(Overlay& overlay) const {
  const auto cap = [&](Key key) { return app_->input.cap_of(key); };
  add_key_list(overlay, {{"Space", "pause", "A"},
                         {cap(Key::c), "next camera", "Y"},
                         {"← →", "next racer", "← →"},
                         {cap(Key::f), "find a name"},
                         {cap(Key::minus) + ' ' + cap(Key::equals), "slower, faster", "↓ ↑"},
                         {cap(Key::h), "hide all this", "RB"},
                         {cap(Key::p), "picture"},
                         {cap(Key::m), "mute"},
                         {"Esc", "leave", "B"}});
}

Overlay WatchScreen::overlay(const Display& display) {
  constexpr std::chrono::seconds hints_last{8};
  Overlay overlay(display);
  if (!bare_) add_race_hud(overlay, watched_, tick_clock_.blend(watched_));
  if (const std::optional<float> seconds = tick_clock_.seconds_to_start(); seconds && !bare_)
    add_count(overlay, *seconds);
  if (question_) {
    add_question(overlay, *question_);
  } else if (search_) {
    search_->add_to(overlay, watched_);
  } else if (!bare_ && has_podium(watched_)) {
    const std::string keys = overlay.pad
                                 ? "RB hides this   ·   LB runs it again   ·   B leaves"
                                 : fmt::format("{} hides this   ·   {} runs it again   ·   Esc leaves",
                                               app_->input.cap_of(Key::h), app_->input.cap_of(Key::r));
    add_podium(overlay, watched_, remark_.empty() ? keys : remark_);
  } else if (!bare_ && (tick_clock_.paused || idle_ < hints_last)) {
    if (!watched_.plan().list_summary.empty()) add_announcement(overlay);
    add_keys(overlay);
  }
  if (tick_clock_.paused || tick_clock_.pace() != 1) {
    overlay.add(Label{.text = tick_clock_.paused ? "Paused" : fmt::format("{} ×", tick_clock_.pace()),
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
  const RacePlan& plan = watched_.plan();
  const Race& race = watched_.race();
  std::string state = race.over() ? "won by " + plan.grid[standings_of(race, 1).front().grid].name : "watch";
  if (question_) state = *question_ == Ending::leave ? "end this race?" : "start again?";
  return fmt::format("Marbles - {} - {}", proto::shown_seed(plan.seed), state);
}

}  // namespace marbles::client
