#include "client/screens/watch_screen.h"

#include <fmt/core.h>

#include "client/hud/hints.h"
#include "client/hud/hud.h"
#include "client/hud/race_hud.h"
#include "client/input/viewer_keys.h"
#include "client/library/files.h"
#include "common/watch/standings.h"
#include "proto/text/visible_text.h"

namespace marbles::client {

namespace {

using Focus = WatchedRace::Focus;

constexpr std::array<const char*, 4> watch_camera_names{"Hero", "Leader", "Director", "Your pick"};

}  // namespace

bool WatchScreen::command(const Event& event) {
  const bool is_entering = is_enter(pressed_key(event));
  if (question_) {
    // A second Esc stays, so that pressing it twice in a hurry does no harm.
    if (is_entering || is_back(event)) answer(is_entering);
  } else if (search_) {
    search_->handle(event, app().host);
    if (is_entering || is_back(event)) end_search(is_entering ? search_->choice() : std::nullopt);
  } else {
    press_key(event);
    return false;
  }
  return true;
}

void WatchScreen::press_key(const Event& event) {
  const ViewerCommand shared = viewer_command(event);
  const Key key = pressed_key(event);
  if (shared == ViewerCommand::pause || is_enter(key)) tick_clock.paused = !tick_clock.paused;
  if (shared == ViewerCommand::faster || key == Key::up || event.wheel > 0) tick_clock.change_pace(1);
  if (shared == ViewerCommand::slower || key == Key::down || event.wheel < 0) tick_clock.change_pace(-1);
  if (shared == ViewerCommand::next_camera || key == Key::tab) next_camera();
  if (key == Key::page_down) toggle_hud();
  if (shared == ViewerCommand::restart || (key == Key::page_up && watched_.over())) ask(Ending::restart);
  if (shared == ViewerCommand::step_on) step();
  if (key == Key::d) watched_.focus_on(watched_.focus() == Focus::director ? Focus::hero : Focus::director);
  if (key == Key::left || key == Key::right) step_through_standings(key == Key::left ? -1 : 1);
  if (key == Key::f || key == Key::slash) begin_search();
}

void WatchScreen::follow(const Gesture& gesture) {
  if (!gesture.tap) return;
  if (const std::optional<std::uint32_t> grid =
          racer_at(watched_, app().display, *gesture.tap, tick_clock.blend(watched_)))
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
  const bool loses_draw =
      watched_.plan().has_names() && !race.over() && (ending == Ending::leave || race.tick() > 0);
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
  tick_clock.start_countdown();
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
  age_ += frame;
  if (!question_) tick_clock.play(frame, watched_);
  if (watched_.over() && results_ && !saving_.is_pending()) saving_ = save_results();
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
    remark_ = "Results are in " + wanted.filename().string();
  } catch (const std::exception& error) {
    remark_ = error.what();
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
  form.fill(card, 24, ink::panel.faded(1.5F));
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
  add_button(form, answers[0], with_key(leaves ? "End it" : "Restart", "Enter", "A"),
             [this] { answer(true); });
  add_button(form, answers[1], with_key("Watch on", "Esc", "B"), [this] { answer(false); });
}

void WatchScreen::add_dialog(Form& form) {
  if (!is_bare()) add_race_hud(form.overlay, watched_, tick_clock.blend(watched_));
  dim(form);
  if (question_) add_question(form, *question_);
  if (search_)
    search_->add_to(form, watched_, app().host.traits().edits_text,
                    [this](std::optional<std::uint32_t> grid) { end_search(grid); });
}

/// Who races and on which seed, so that a wrong column is seen before it matters.
void WatchScreen::add_announcement(Overlay& overlay, HudRoom room) const {
  const RacePlan& plan = watched_.plan();
  const bool is_compact = hud_layout(overlay).is_compact;
  const float height = is_compact ? 60 : 80;
  // It stays clear of the panels at the sides.
  const float right = is_compact ? 10.F : 252.F;
  const float left = is_compact && !overlay.is_narrow() ? 224.F : right;
  const float top = overlay.height - std::max(room.foot + control_gap, 76.F) - height;
  const Rect area = Rect{left, top, overlay.width - left - right, height}.centred(520, height);
  add_panel(overlay, area, ink::panel.faded(1.25F));
  Rect rest = area.grown(-12, -6);
  overlay.add(
      whole_label(plan.list_summary, rest.take_top(rest.height * 0.56F, 0), is_compact ? 14 : 17, ink::text));
  overlay.add(whole_label("Seed: " + proto::shown_seed(plan.seed), rest, is_compact ? 13 : 15, ink::gold));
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
  add_race_hud(overlay, watched_, tick_clock.blend(watched_), room);
  if (const std::optional<float> seconds = tick_clock.seconds_to_start()) add_count(overlay, *seconds);
  if (has_podium(watched_)) {
    const bool names_pad = overlay.pad && remark_.empty();
    add_podium(overlay, watched_, names_pad ? "RB hides this   ·   LB runs it again   ·   B leaves" : remark_,
               room);
  } else if (tick_clock.paused || age_ < hints_last) {
    if (!watched_.plan().list_summary.empty()) add_announcement(overlay, room);
    add_keys(overlay);
  }
}

BarContent WatchScreen::bar_content() {
  const auto camera_name = [this] {
    return watch_camera_names.at(static_cast<std::size_t>(watched_.focus()));
  };
  const Press change_camera = [this, camera_name] {
    next_camera();
    mention(camera_name());
  };
  const BarControl again{"Again", 66, [this] { ask(Ending::restart); }};
  std::vector<BarControl> controls{
      back_control(),
      watched_.over() ? again
                      : pause_control(tick_clock.paused, [this] { tick_clock.paused = !tick_clock.paused; }),
      camera_control(camera_name(), change_camera),
      {"Share", 66, [this] { app().copy_link(); }},
      pace_control(),
      {"Find", 56, [this] { begin_search(); }},
      {"Racer", 128, {}, [this](std::int32_t places) { step_through_standings(places); }, "Next"}};
  if (!watched_.over()) controls.push_back(again);
  // A draw must not be swapped for another race by one press.
  if (!watched_.plan().has_names() && !results_) controls.push_back(new_seed_control());
  controls.push_back({"+1", 44, [this] { step(); }, {}, "One tick on"});
  controls.push_back(mute_control());
  add_window_controls(controls);
  return {controls};
}

std::string WatchScreen::title() const {
  const RacePlan& plan = watched_.plan();
  const Race& race = watched_.race();
  std::string state =
      race.over() ? "won by " + plan.grid[leading_people(plan, race, 1).front().grid].name : "watch";
  if (question_) state = *question_ == Ending::leave ? "end this race?" : "start again?";
  return fmt::format("Marbles - {} - {}", proto::shown_seed(plan.seed), state);
}

}  // namespace marbles::client
