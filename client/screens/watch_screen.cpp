#include "client/screens/watch_screen.h"

#include <fmt/core.h>

#include "client/app/sharing.h"
#include "client/draws/table.h"
#include "client/hud/hints.h"
#include "client/hud/hud.h"
#include "client/hud/standings_panel.h"
#include "client/input/viewer_keys.h"
#include "client/library/files.h"
#include "common/watch/standings.h"
#include "proto/text/visible_text.h"

namespace marbles::client {

namespace {

using Focus = WatchedRace::Focus;

constexpr std::array<const char*, 4> watch_camera_names{"Hero", "Leader", "Director", "Your pick"};

}  // namespace

WatchScreen::WatchScreen(App& app, WatchedRace watched, std::optional<std::filesystem::path> results,
                         const Destination& destination)
    : ViewerScreen(app, {.mode = Mode::watch, .seed = watched.plan().seed, .is_clean = destination.is_clean},
                   "watch"),
      watched_(std::move(watched)),
      draw_(destination.draw ? *destination.draw : Draw{watched_.plan()}),
      results_(std::move(results)) {
  set_clean(destination.is_clean);
  start();
}

void WatchScreen::start() {
  tick_clock.start_countdown(line_up_seconds(watched_.plan()));
  race_age_ = {};
}

/// A pad has no other way to the bar, and once a draw is decided the arrows have nobody to follow.
bool WatchScreen::keys_work_the_bar() const {
  return (watched_.has_podium() && watched_.plan().has_names()) || (app().display.pad && is_still());
}

bool WatchScreen::command(const Event& event) {
  const bool is_entering = is_enter(pressed_key(event));
  if (question_) {
    // A second Esc stays, so that pressing it twice in a hurry does no harm.
    if (is_entering || is_back(event)) answer(is_entering);
  } else if (search_) {
    search_->handle(event, app().host);
    if (is_entering || is_back(event)) end_search(is_entering ? search_->choice() : std::nullopt);
  } else if (event.wheel != 0 && hud_.is_on_standings(Overlay(app().display), pointer_)) {
    hud_.scroll_standings(-3 * static_cast<float>(event.wheel));
  } else if (event.wheel != 0 && hud_.has_pages()) {
    hud_.turn_page(-event.wheel);
  } else {
    if (keys_work_the_bar() && !is_bare() && FormFocus::takes(event)) return false;
    press_key(event);
    return FormFocus::takes(event);
  }
  return true;
}

void WatchScreen::press_key(const Event& event) {
  const ViewerCommand shared = viewer_command(event);
  const Key key = pressed_key(event);
  const std::int32_t sideways = key == Key::left ? -1 : 1;
  if (shared == ViewerCommand::pause || is_enter(key)) {
    tick_clock.paused = !tick_clock.paused;
    focus_on(1);
  }
  if (shared == ViewerCommand::faster || key == Key::up || event.wheel > 0) tick_clock.change_pace(1);
  if (shared == ViewerCommand::slower || key == Key::down || event.wheel < 0) tick_clock.change_pace(-1);
  if (shared == ViewerCommand::next_camera || key == Key::tab) next_camera();
  if (key == Key::page_down) toggle_hud();
  if (shared == ViewerCommand::restart || (key == Key::page_up && watched_.has_podium()))
    ask(Ending::restart);
  if (shared == ViewerCommand::step_on) step();
  if (key == Key::d) watched_.focus_on(watched_.focus() == Focus::director ? Focus::hero : Focus::director);
  if ((key == Key::left || key == Key::right) && !hud_.turn_page(sideways)) step_through_standings(sideways);
  if (key == Key::f || key == Key::slash) begin_search();
}

void WatchScreen::follow(const Gesture& gesture) {
  const Overlay overlay(app().display);
  if (gesture.drag.y != 0 && hud_.is_on_standings(overlay, pointer_))
    hud_.scroll_standings(-gesture.drag.y * overlay.height / StandingsPanel::row_height);
  if (const std::optional<std::uint32_t> grid =
          gesture.tap ? hud_.racer_at(overlay, *gesture.tap) : std::nullopt)
    watched_.choose(*grid);
}

void WatchScreen::next_camera() {
  watched_.focus_on(stepped(std::array{Focus::hero, Focus::leader, Focus::director}, watched_.focus(), 1));
}

void WatchScreen::step() {
  tick_clock.paused = true;
  if (!tick_clock.count_down()) watched_.tick({});
}

void WatchScreen::ask(Ending ending) {
  const Race& race = watched_.race();
  const bool loses_draw = watched_.plan().has_names() && !result_ && !draw_.claimed &&
                          (ending == Ending::leave || race.tick() > 0);
  if (loses_draw) {
    question_ = ending;
    focus_on(0);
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
  tick_clock.paused = false;
  start();
}

void WatchScreen::answer(bool agrees) {
  if (const std::optional<Ending> ending = std::exchange(question_, std::nullopt); ending && agrees)
    end(*ending);
}

void WatchScreen::begin_search() {
  search_.emplace(watched_.plan());
  focus_on(0);
}

void WatchScreen::end_search(std::optional<std::uint32_t> grid) {
  if (grid) watched_.choose(*grid);
  search_.reset();
}

void WatchScreen::step_through_standings(std::ptrdiff_t places) {
  const std::vector<Standing> standings = standings_of(watched_.race());
  const std::ptrdiff_t place =
      std::ranges::find(standings, watched_.subject(), &Standing::grid) - standings.begin();
  watched_.choose(
      standings[static_cast<std::size_t>((place + places + std::ssize(standings)) % std::ssize(standings))]
          .grid);
}

void WatchScreen::play(std::chrono::nanoseconds frame) {
  const bool had_podium = watched_.has_podium();
  if (!question_) tick_clock.play(frame, watched_);
  if (!hud_.shows_line_up()) race_age_ += frame;
  hud_.advance(frame);
  if (watched_.race().over() && results_ && !saving_.is_pending()) saving_ = save_results();
  if (watched_.contest().is_decided() && !result_) result_.emplace(app(), draw_, watched_.race());
  if (!result_) return;
  result_->advance();
  if (!result_->verdict().empty()) hud_.remark = result_->verdict();
  if (watched_.has_podium() && !had_podium && !has_dialog()) focus_on(1);
  if (!recording_left_ || !had_podium) return;
  *recording_left_ -= frame;
  if (recording_left_->count() <= 0) stop_recording();
}

void WatchScreen::record() {
  end(Ending::restart);
  set_clean(true);
  recording_left_ = std::chrono::seconds(4);
  if (result_) app().host.start_recording(result_->file_stem());
}

void WatchScreen::stop_recording() {
  if (!std::exchange(recording_left_, std::nullopt)) return;
  app().host.stop_recording();
  set_clean(destination().is_clean);
}

void WatchScreen::copy_clean_link() {
  Destination clean = app().here();
  clean.is_clean = true;
  const std::string link = link_for_others(app(), clean);
  const bool is_copied = !link.empty() && app().host.set_clipboard(link);
  app().notices.tell(is_copied ? "Copied a link to this race with no controls"
                               : "The game could not copy a link to this race");
}

Task<> WatchScreen::save_results() {
  const std::filesystem::path wanted = results_.value_or("");
  Task making = app().host.storage().run(
      [wanted, plan = watched_.plan(), race = watched_.race()] { return results_file(wanted, plan, race); });
  try {
    const ResultsFile results = co_await making;
    final_results_ = results;
    Task writing = app().host.storage().run([results] { write_file(results.path, results.text); });
    co_await writing;
    saved_ = true;
    hud_.remark = "Results are in " + wanted.filename().string();
  } catch (const std::exception& error) {
    hud_.remark = error.what();
  }
}

std::optional<ResultsFile> WatchScreen::unsaved_results() const {
  if (!results_ || saved_) return std::nullopt;
  return final_results_ ? final_results_ : results_file(*results_, watched_.plan(), watched_.race());
}

void WatchScreen::add_question(Form& form, Ending ending) {
  const Overlay& overlay = form.overlay;
  const bool leaves = ending == Ending::leave;
  const Rect card = Rect{0, 0, overlay.width, overlay.height}.grown(-10).centred(520, 196);
  add_card_surface(form, card);
  Rect rest = card.grown(-20);
  form.write(
      whole_label(leaves ? "End this race?" : "Start this race again?", rest.take_top(40), 24, ink::text));
  const std::vector<Rect> answers = row_in(rest.take_bottom(48), 2);
  form.write(whole_label(watched_.plan().finish_mm ? "It is not over yet."
                                                   : "It has no finish line, and goes on until you end it.",
                         rest, 15, ink::quiet));
  const auto with_key = [&](const std::string& text, const char* key, const char* button) {
    return overlay.touch || overlay.is_narrow() ? text : text + " · " + (overlay.pad ? button : key);
  };
  add_main_button(form, answers[0], with_key(leaves ? "End it" : "Restart", "Enter", "A"),
                  [this] { answer(true); });
  add_button(form, answers[1], with_key("Watch on", "Esc", "B"), [this] { answer(false); });
}

void WatchScreen::add_dialog(Form& form) {
  if (!is_bare()) hud_.add_to(form.overlay);
  dim(form);
  if (question_) add_question(form, *question_);
  if (search_)
    search_->add_to(form, watched_, app().host.traits().edits_text,
                    [this](std::optional<std::uint32_t> grid) { end_search(grid); });
}

void WatchScreen::add_keys(Overlay& overlay) const {
  const auto cap = [&](Key key) { return app().input.cap_of(key); };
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

void WatchScreen::add_viewer_hud(Overlay& overlay, HudRoom room) {
  constexpr std::chrono::seconds hints_last{8};
  hud_.add_to(overlay, room);
  // A draw has an audience, who have no use for them.
  const bool is_new = race_age_ < hints_last && !watched_.plan().has_names();
  if ((tick_clock.paused || is_new) && !is_clean() && !hud_.shows_line_up() && !watched_.has_podium())
    add_keys(overlay);
}

/// Leads to the same field on the seed's other track.
BarControl WatchScreen::track_control() {
  const RacePlan& plan = watched_.plan();
  const Destination other{
      .mode = Mode::watch, .seed = plan.seed, .racers = plan.grid.size(), .laps = plan.loop ? 0 : usual_laps};
  const Press go_there = [this, other] {
    const auto fault =
        other.laps > 0 ? find_loop_fault(other.chosen_race_edition(), other.racers) : std::nullopt;
    fault ? app().notices.warn("The race cannot start: " + *fault) : app().go(other);
  };
  return {plan.loop ? "Line" : "Loop",
          62,
          go_there,
          {},
          plan.loop ? "Race on the endless line" : "Race on the loop"};
}

BarContent WatchScreen::bar_content() {
  const auto camera_name = [this] {
    return watch_camera_names.at(static_cast<std::size_t>(watched_.focus()));
  };
  const Press change_camera = [this, camera_name] {
    next_camera();
    mention(camera_name());
  };
  const BarControl pause =
      pause_control(tick_clock.paused, [this] { tick_clock.paused = !tick_clock.paused; });
  const BarControl share{"Share", 62, [this] { app().copy_link(); }};
  const BarControl find{"Find", 56, [this] { begin_search(); }};
  const BarControl replay{watched_.plan().has_names() ? "Replay" : "Again", 70,
                          [this] { ask(Ending::restart); }};
  std::vector<BarControl> controls{back_control()};
  const auto append = [&](const std::vector<BarControl>& more) {
    controls.insert(controls.end(), more.begin(), more.end());
  };
  if (hud_.shows_line_up()) {
    append({pause,
            {"Start now", 96,
             [this] {
               tick_clock.start_countdown();
               tick_clock.paused = false;
             }},
            find,
            share});
  } else if (result_ && watched_.has_podium()) {
    // A race whose results go to a file must not be swapped for another.
    append(watched_.plan().has_names() && !results_ ? result_->next_controls() : std::vector{replay});
    append({share});
    append(result_->export_controls([this] { record(); }));
    if (watched_.plan().has_names() && !results_) append({replay});
    if (!watched_.over()) append({pause, pace_control(), find});
  } else {
    append({pause,
            camera_control(camera_name(), change_camera),
            share,
            pace_control(),
            find,
            {"Racer", 128, {}, [this](std::int32_t places) { step_through_standings(places); }, "Next"},
            replay});
  }
  if (hud_.has_pages()) {
    const Adjust turn = [this](std::int32_t step) { hud_.turn_page(step); };
    controls.insert(controls.begin() + 2, {"Page", 128, {}, turn, "Page of names"});
  }
  if (!watched_.plan().has_names() && !results_) append({new_seed_control(), track_control()});
  controls.push_back({"OBS link", 86, [this] { copy_clean_link(); }});
  controls.push_back({"+1", 44, [this] { step(); }, {}, "One tick on"});
  controls.push_back(mute_control());
  add_window_controls(controls);
  return {controls};
}

/// A screen reader gets the result as sentences, since it would read the standings and the podium across each
/// other.
std::vector<Element> WatchScreen::elements(const Display& display) {
  std::vector<Element> all = ViewerScreen::elements(display);
  if (!watched_.has_podium() || has_dialog()) return all;
  std::erase_if(all, [](const Element& element) { return element.stop < 0; });
  std::vector<Element> lines;
  for (const TableRow& line :
       lines_of(results_text(watched_.plan(), watched_.race()) + hud_.remark, max_marbles))
    lines.push_back({.name = std::string(line.cell(0))});
  all.insert(all.begin(), lines.begin(), lines.end());
  return all;
}

std::string WatchScreen::title() const {
  const RacePlan& plan = watched_.plan();
  std::string state = "watch";
  if (watched_.has_podium()) state = "won by " + plan.grid[watched_.contest().places().front().grid].name;
  if (question_) state = *question_ == Ending::leave ? "end this race?" : "start again?";
  return fmt::format("Marbles - {} - {}", proto::shown_seed(plan.seed), state);
}

}  // namespace marbles::client
