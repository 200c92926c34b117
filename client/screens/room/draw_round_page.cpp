#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/app/draw_link.h"
#include "client/draws/room_round.h"
#include "client/hud/race_hud.h"
#include "client/input/viewer_keys.h"
#include "client/screens/room/round_menu.h"
#include "client/screens/viewer_screen.h"
#include "client/ui/card.h"

namespace marbles::client {
namespace {

/// A draw as everyone in the room sees it. The server's clock says which tick that is, so there is no pause,
/// no other pace and no slow motion.
class LiveDrawPage : public ViewerScreen {
 public:
  LiveDrawPage(RoomVisit& visit, proto::room::Round round, const RacePlan& plan)
      : ViewerScreen(visit.app(), visit.destination(), ""),
        visit_(&visit),
        round_(std::move(round)),
        watched_(plan, visit.app().host.executor(), visit.app().settings().reduced_motion) {
    set_clean(destination().is_clean);
    if (visit.entrant() != nullptr && visit.connection().you().in_round) {
      const auto own = std::ranges::find(plan.grid, visit.entrant()->name, &Entrant::name);
      if (own != plan.grid.end())
        watched_.choose(own_.emplace(static_cast<std::uint32_t>(own - plan.grid.begin())));
    }
    hud_.remark = fmt::format("Round {} of room {}", round_.number, visit.seat().code);
    tick_clock.keep_to(visit.connection().since_start(round_));
  }

  [[nodiscard]] Scene scene() const override { return watched_.scene(tick_clock.blend(watched_)); }
  Sound take_sound() override {
    const Sound sound = tick_clock.take_sound(watched_);
    return is_behind_ ? Sound{sound.mood} : sound;
  }
  [[nodiscard]] std::string title() const override {
    const std::string state =
        watched_.has_podium()
            ? "won by " + watched_.plan().grid[watched_.contest().places().front().grid].name
            : "racing";
    return visit_->title(fmt::format("round {} - {}", round_.number, state));
  }

 private:
  void play(std::chrono::nanoseconds frame) override {
    constexpr std::chrono::seconds shown_on_a_stream{15};
    const bool had_podium = watched_.has_podium();
    catch_up(tick_clock.keep_to(visit_->connection().since_start(round_)));
    hud_.advance(frame);
    if (!watched_.has_podium()) return;
    if (!had_podium) watched_.focus_on(WatchedRace::Focus::director);
    podium_age_ += frame;
    if (podium_age_ > shown_on_a_stream && destination().is_clean) close();
  }

  /// A frame plays only a slice of what is due, so that one who comes late sees the race run ahead.
  void catch_up(std::int64_t due) {
    const auto slice = static_cast<std::int64_t>(
        std::min<std::size_t>(4 * max_marbles / watched_.marbles(), std::size_t{4} * ticks_per_second));
    for (const std::int64_t last = std::min(due, played_ + slice); played_ < last; ++played_)
      watched_.tick({});
    is_behind_ = due - played_ > ticks_per_second && !watched_.has_podium();
    if (is_behind_) mention("Catching up…", std::chrono::seconds(1));
  }

  [[nodiscard]] bool is_still() const override { return watched_.has_podium(); }
  [[nodiscard]] bool keys_work_the_bar() const override { return watched_.has_podium(); }

  bool command(const Event& event) override {
    if (viewer_command(event) == ViewerCommand::next_camera) next_camera();
    if (event.wheel != 0 && !hud_.turn_page(-event.wheel))
      hud_.scroll_standings(-3 * static_cast<float>(event.wheel));
    return false;
  }

  void follow(const Gesture& gesture) override {
    if (const auto grid = gesture.tap ? hud_.racer_at(Overlay(app().display), *gesture.tap) : std::nullopt)
      watched_.choose(*grid);
  }

  void next_camera() {
    using enum WatchedRace::Focus;
    if (watched_.focus() == leader && own_) {
      watched_.choose(*own_);
    } else {
      watched_.focus_on(watched_.focus() == director ? leader : director);
    }
  }

  void add_viewer_hud(Overlay& overlay, HudRoom room) override { hud_.add_to(overlay, room); }

  BarContent bar_content() override {
    std::vector<BarControl> controls{{"Lobby", 66, [this] { close(); }}};
    if (!watched_.has_podium()) {
      controls.push_back({"Camera", 80, [this] { next_camera(); }});
    } else {
      if (visit_->is_host())
        controls.push_back({.text = "Next round",
                            .width = 104,
                            .press = [this] { visit_->start_round(); },
                            .is_main = true});
      controls.push_back({"League", 76, [this] { visit_->turn_to(league_page(*visit_)); }});
      controls.push_back({"Replay", 70, [this] { app().go(destination_of(Draw{watched_.plan()})); }});
    }
    if (hud_.has_pages())
      controls.push_back(
          {"Page", 128, {}, [this](std::int32_t step) { hud_.turn_page(step); }, "Page of names"});
    controls.push_back(mute_control());
    add_window_controls(controls);
    return {controls};
  }

  RoomVisit* visit_;
  proto::room::Round round_;
  WatchedRace watched_;
  RaceHud hud_{watched_, tick_clock};
  std::optional<std::uint32_t> own_;  ///< The player's place on the grid.
  std::int64_t played_ = 0;           ///< Ticks, which go on after the race's own have ended.
  bool is_behind_ = false;
  std::chrono::nanoseconds podium_age_{0};
};

class DrawLoadingPage : public RoundMenu {
 public:
  DrawLoadingPage(RoomVisit& visit, std::int64_t number, bool is_in_step)
      : RoundMenu(visit, number), is_in_step_(is_in_step) {}

 private:
  void update(std::chrono::nanoseconds frame) override {
    fetched.advance(frame);
    if (fetched.value() == nullptr) return;
    close();
    const tl::expected<RacePlan, std::string> plan = plan_of(*fetched.value());
    if (!plan) {
      app().notices.warn(heading + " cannot be shown: " + plan.error());
    } else if (is_in_step_) {
      visit().turn_to(std::make_shared<LiveDrawPage>(visit(), *fetched.value(), *plan));
    } else {
      app().go(destination_of(Draw{*plan}));
    }
  }

  void compose(Form& form) override {
    add_card(form, {{Card::heading(heading), {fetched.waiting_text()}}, {{"Lobby", [this] { close(); }}}});
  }

  bool is_in_step_;
};

}  // namespace

std::shared_ptr<MenuScreen> draw_round_page(RoomVisit& visit, std::int64_t number, bool is_in_step) {
  return std::make_shared<DrawLoadingPage>(visit, number, is_in_step);
}

}  // namespace marbles::client
