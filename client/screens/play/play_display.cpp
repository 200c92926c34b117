#include <fmt/core.h>

#include <utility>

#include "client/hud/control_bar.h"
#include "client/hud/hud.h"
#include "client/hud/lap_hud.h"
#include "client/hud/pack_hud.h"
#include "client/hud/touch_hud.h"
#include "client/scene/units.h"
#include "client/screens/medal_choice.h"
#include "client/screens/play/driven_screen.h"
#include "client/screens/play/play_screen.h"
#include "client/screens/play/rivals_hud.h"
#include "client/screens/play/track_reading.h"
#include "client/view/driving_cameras.h"

namespace marbles::client {

using Phase = Attempt::Phase;

void PlayScreen::compose(Form& form) {
  if (inspector_) {
    span_picture(form);
    inspector_->add_to(form, [this] { resume(); });
  } else if (finished_ && has_result()) {
    FinishedRun& finished = *finished_;
    const RunReport report = report_on(attempt_, rivals_);
    add_result_card(form, report, finished.status(), result_actions(finished, report), finished.seconds());
  } else if (attempt_.pack() != nullptr && is_finished()) {
    add_placing(form, *attempt_.pack());
  } else {
    add_driving_hud(form.overlay);
    if (paused_) add_pause_menu(form, attempt_, pause_entries());
    if (!has_menu()) add_driving_buttons(form);
  }
}

void PlayScreen::add_placing(Form& form, const WatchedRace& pack) {
  Card card = pack.plan().loop ? laps_card(pack, record_lap_ms_) : placing_card(pack);
  card.buttons = {{"Again", [this] { restart(); }, /*is_main=*/true}, {"Leave", [this] { close(); }}};
  dim(form);
  add_card(form, card);
}

void PlayScreen::add_lone_hud(Overlay& overlay, HudRoom room) {
  // A compact HUD has room for the mark only in place of the track's name.
  const bool is_marked = attempt_.is_practice() && hud_layout(overlay).is_compact;
  const Ghost* benchmark = rivals_.benchmark();
  add_hud(overlay, attempt_.run(), attempt_.lone().view.marble_view(),
          {is_marked ? "PRACTICE" : track_name(destination().category()), rivals_.best(), room,
           benchmark != nullptr ? benchmark->lead_over(attempt_.run().state().splits_ms) : std::nullopt});
  add_rivals(overlay, rivals_, attempt_);
  if (!has_menu()) add_track_reading(overlay, attempt_, settings(), rivals_.ghosts());
  if (attempt_.is_practice() && !is_marked && is_driving()) add_practice_mark(overlay);
}

void PlayScreen::add_driving_hud(Overlay& overlay) {
  constexpr HudRoom room{.has_buttons = true};
  const WatchedRace* pack = attempt_.pack();
  if (pack != nullptr && pack->plan().loop) {
    add_lap_hud(overlay, *pack, attempt_.blend(), room, pack_tags_, record_lap_ms_);
    if (!has_menu()) add_track_reading(overlay, attempt_, settings(), std::span<const MapMark>());
  } else if (pack != nullptr) {
    add_pack_hud(overlay, *pack, attempt_.blend(), room, pack_tags_);
  } else {
    add_lone_hud(overlay, room);
  }
  if (has_menu()) return;
  const bool may_teach = pack == nullptr && !attempt_.seconds_to_start();
  const std::optional<Action> taught = may_teach ? tutorial_.action() : std::nullopt;
  const std::string_view idea = tour_stage_ != nullptr && !chooses_start_ ? tour_stage_->idea : "";
  if (attempt_.phase() < Phase::racing) add_key_list(overlay, driving_hints(app().input), 52);
  if (attempt_.phase() == Phase::ready && (!idea.empty() || taught != Action::forward))
    add_start_prompt(overlay, idea);
  if (may_teach) tutorial_.add_to(overlay, attempt_, app().input);
  if (const std::optional<float> seconds = attempt_.seconds_to_start()) add_count(overlay, *seconds);
  if (overlay.touch)
    add_touch_controls(
        overlay, app().input.touch(),
        pack != nullptr ? snapshot_of(pack->race(), pack->subject()) : snapshot_of(attempt_.run()), taught);
}

void PlayScreen::add_driving_buttons(Form& form) {
  span_picture(form);
  // A pack's standings have the place of the spare button.
  const auto if_alone = [&](Press press) { return attempt_.pack() == nullptr ? std::move(press) : Press(); };
  if (attempt_.phase() == Phase::racing) {
    add_racing_buttons(
        form, [this] { pause(); }, [this] { attempt_.go_back(); }, if_alone([this] { restart(); }));
    return;
  }
  add_start_buttons(form, [this] { pause(); }, if_alone([this] { step_camera(); }));
  if (attempt_.pack() == nullptr) add_start_choice(form, start_choice());
}

StartChoice PlayScreen::start_choice() {
  const std::string& car = attempt_.run().car().id;
  if (!chooses_start_)
    return {"Car", car, std::string(trait_of(car)), [this](std::int32_t step) { step_car(step); }};
  const std::optional<std::size_t> checkpoint = starts_.checkpoint();
  std::string place =
      checkpoint ? fmt::format("checkpoint {}", *checkpoint) : fine_time_text(attempt_.first_tick());
  if (!attempt_.is_partial()) place = "the start";
  return {"Start", "From " + place, attempt_.is_partial() ? "Practice: not ranked" : "This one counts",
          [this](std::int32_t step) { step_start(step); }};
}

/// With no `checkpoint`, from the last that this attempt has reached.
MenuEntry PlayScreen::practice_entry(std::optional<std::size_t> checkpoint) {
  if (attempt_.is_partial()) return {"Full run", [this] { practise_from(0); }};
  const Run& run = attempt_.run();
  const std::size_t reached = run.state().splits_ms.size() - (run.finished() ? 1 : 0);
  if (reached == 0 && starts_.checkpoints_reached() == 0) return {"Practise", {}};
  return {"Practise",
          [this, from = std::max<std::size_t>(checkpoint.value_or(reached), 1)] { practise_from(from); }};
}

MenuEntry PlayScreen::exit_entry(const char* text) {
  if (is_named_stage(destination().category())) return {"Tour", [this] { leave_for({Mode::tour}); }};
  return {text, [this] { go(Mode::title); }};
}

std::vector<MenuEntry> PlayScreen::pause_entries() {
  std::vector<MenuEntry> entries{{"Resume", [this] { resume(); }}, {"Restart", [this] { restart(); }}};
  const MenuEntry camera{std::string("Camera: ") + driving_camera(settings().camera).name,
                         [this] { step_camera(); }};
  const MenuEntry settings_entry{"Settings", [this] { go(Mode::settings); }};
  if (attempt_.pack() != nullptr) {
    entries.insert(entries.end(), {camera, settings_entry, {"Leave the race", [this] { close(); }}});
    return entries;
  }
  if (is_driving()) {
    entries.push_back({"Back to the checkpoint", [this] {
                         resume();
                         attempt_.go_back();
                       }});
    entries.push_back({"End the run", [this] { finish(); }});
  } else {
    if (tour_stage_ != nullptr) {
      entries.push_back({medal_choice_text(settings()), [this] {
                           step_medal_to_race(settings(), 1);
                           rivals_.line_up(destination(), attempt_.first_tick());
                         }});
    }
    entries.push_back({"Copy a link", [this] { app().copy_link(); }});
  }
  entries.insert(entries.end(), {practice_entry({}),
                                 camera,
                                 {"Garage", [this] { go_to_garage(); }},
                                 settings_entry,
                                 exit_entry("Title menu")});
  return entries;
}

ResultActions PlayScreen::result_actions(FinishedRun& run, const RunReport& report) {
  const auto if_kept = [&](Press press) { return run.id().empty() ? Press() : std::move(press); };
  const bool uses_pad = app().display.pad;
  ResultActions actions{
      .put_on_the_board = run.lacks_name() ? if_kept([&run] { run.put_on_the_board(); }) : Press(),
      .again = [this] { restart(); },
      .again_key = app().input.cap_of(Action::restart, uses_pad),
      .next = destination().goal.is_stage() ? [this] { wants_next_ = true; } : Press(),
      .next_key = uses_pad ? "Start" : app().input.cap_of(Key::n),
      .share = if_kept([this, id = run.id()] { app().share_run(id); }),
      .others = {practice_entry(report.worst_section),
                 {"Boards", [this] { go(Mode::boards); }},
                 {"Next car", [this] { step_car(1); }},
                 {"Garage", [this] { go_to_garage(); }},
                 exit_entry("Menu")}};
  if (!attempt_.is_partial())
    actions.others.insert(actions.others.begin(),
                          {"Replay", if_kept([this, id = run.id()] { go(Mode::replay, {id}); })});
  return actions;
}

std::vector<Element> PlayScreen::elements(const Display& display) {
  std::vector<Element> all = MenuScreen::elements(display);
  return has_menu() || inspector_ ? all : driving_elements(std::move(all));
}

Scene PlayScreen::scene() const {
  Scene scene = attempt_.scene();
  scene.kept = start_models_;
  if (destination().laps > 0) add_track_reading(scene, attempt_, settings());
  if (attempt_.pack() != nullptr) return scene;
  if (!inspector_) {
    add_rivals(scene, rivals_, attempt_);
    add_track_reading(scene, attempt_, settings());
    return scene;
  }
  // A segment that is still settling is shown where it can be picked.
  scene.streams = false;
  for (ShownModel& model : scene.models) model.presence = std::max(model.presence, 1.F);
  return inspector_->mark(scene);
}

Sound PlayScreen::take_sound() {
  Sound sound = attempt_.take_sound();
  if (inspector_ || has_menu()) sound = {.mood = sound.mood, .cues = MenuScreen::take_sound().cues};
  if (const std::optional<Cue> cue = std::exchange(fanfare_, std::nullopt)) sound.cues.push_back({*cue});
  return sound;
}

std::string PlayScreen::title() const {
  std::string state = attempt_.phase() < Phase::racing ? "ready" : "racing";
  if (attempt_.phase() < Phase::racing && !rivals_.ghosts().empty())
    state += ", with " + count_text(std::ssize(rivals_.ghosts()), "ghost");
  if (attempt_.pack() != nullptr) state = is_finished() ? "placed" : "in the pack";
  if (destination().laps > 0 && !is_finished()) state = "lapping";
  if (has_result()) state = report_on(attempt_, rivals_).figure;
  if (paused_) state = "paused";
  if (inspector_) state = "inspect";
  return MenuScreen::title() + " - " + state;
}

}  // namespace marbles::client
