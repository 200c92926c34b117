#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "client/app/menu_screen.h"
#include "client/hud/track_map.h"
#include "client/scene/units.h"
#include "client/screens/router.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

constexpr Goal first_offered{0, 4};
constexpr std::int32_t long_stride = 10;

/// Chooses a stretch of a seed's line to drive as a stage, or the whole line for distance.
class StageScreen : public MenuScreen {
 public:
  StageScreen(App& app, const Destination& destination)
      : MenuScreen(app, destination, "stage"),
        stage_(destination.goal.is_stage() ? destination.goal : first_offered) {}

 private:
  /// One at a time, since a key that is held would ask for more than can be made.
  void update(std::chrono::nanoseconds /*frame*/) override {
    if (coming_.is_done()) {
      outline_ = coming_.take();
      shown_ = outlined_;
    }
    if (coming_.is_pending() || std::exchange(outlined_, stage_) == stage_) return;
    coming_ = app().host.jobs().run([place = destination(), stage = stage_] {
      return outline_of(place.edition->rules, place.seed, stage);
    });
  }

  void compose(Form& form) override {
    const bool is_narrow = form.overlay.is_narrow();
    form.need_height(is_narrow ? 440 : 324);
    Rect rest = add_heading(form, "Stage", proto::shown_seed(destination().seed));
    rest.take_bottom(12, 0);
    constexpr float rows_height = length_of(3, 44, 10);
    const Rect controls =
        is_narrow ? rest.take_bottom(rows_height, 12) : rest.take_left(320, 16).centred(320, rows_height);
    add_ends(form, column_in(controls, 3, 10));
    add_preview(form, rest);
    Rect footer = add_back_button(form);
    const Rect drive = footer.take_right(footer.width * 0.48F);
    add_button(form, footer, "For distance", [this] { choose({}); });
    add_main_button(form, drive, "This stage", [this] { choose(stage_); });
  }

  void add_ends(Form& form, const std::vector<Rect>& rows) {
    form.turn_page = [this](std::int32_t step) { shift(step * long_stride); };
    const Press accept = [this] { choose(stage_); };
    // A screen reader on a phone has no arrows, so there a press steps.
    const Press press = form.overlay.touch ? Press() : accept;
    add_choice(
        form, rows[0], "Start", std::to_string(stage_.from), [this](std::int32_t step) { shift(step); },
        press);
    add_choice(
        form, rows[1], "Finish", std::to_string(stage_.to),
        [this](std::int32_t step) { stage_ = stage_between(stage_.from, stage_.to + step).value_or(stage_); },
        press);
    const std::vector<Rect> halves = row_in(rows[2], 2);
    add_button(form, halves[0], fmt::format("{} earlier", long_stride), [this] { shift(-long_stride); });
    add_button(form, halves[1], fmt::format("{} later", long_stride), [this] { shift(long_stride); });
  }

  void add_preview(Form& form, Rect area) const {
    form.fill(area, 20, ink::row);
    if (outline_.line.empty()) return;
    const Rect foot = area.take_bottom(34, 0);
    add_outline(form.overlay, area.grown(-20).moved(form.left, form.top), outline_.line);
    form.write({fmt::format("{} · {} m", count_text(shown_.to - shown_.from, "checkpoint"),
                            outline_.length_mm / 1000),
                foot.centre(), foot.top + 10, 16, ink::text, Align::centre});
  }

  /// Moves both ends.
  void shift(std::int32_t by) {
    by = std::clamp(by, -stage_.from, farthest_checkpoint - stage_.to);
    stage_ = {stage_.from + by, stage_.to + by};
  }

  void choose(Goal goal) {
    const Destination& here = destination();
    app().go(
        {.mode = Mode::garage, .seed = here.seed, .car = here.car, .edition = here.edition, .goal = goal});
  }

  Goal stage_;
  Goal outlined_;  ///< The last that has been asked for.
  Goal shown_;
  StageOutline outline_;
  Task<StageOutline> coming_;
};

}  // namespace

std::shared_ptr<Screen> stage_screen(App& app, const Destination& destination) {
  return std::make_shared<StageScreen>(app, destination);
}

}  // namespace marbles::client
