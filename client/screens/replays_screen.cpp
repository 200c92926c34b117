#include "client/app/menu_screen.h"
#include "client/app/stages.h"
#include "client/app/track_outlines.h"
#include "client/hud/hud.h"
#include "client/hud/medals.h"
#include "client/hud/status_look.h"
#include "client/scene/units.h"
#include "client/screens/router.h"
#include "client/ui/card.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

struct ReplaysLayout {
  Rect list;
  Rect details;  ///< Of the run with the focus, unless the screen is small.
  Rect options;  ///< Only on a narrow screen. A wide one has these in its footer.
  float row_height = 0;
  std::size_t rows = 0;
};

ReplaysLayout replays_layout(Form& form, const std::string& remark) {
  form.need_height(344);
  ReplaysLayout layout;
  layout.list = add_heading(form, "Replays", remark);
  layout.list.take_bottom(10, 0);
  if (form.overlay.is_narrow()) layout.options = layout.list.take_bottom(finger_size, 12);
  if (!form.overlay.is_small()) layout.details = layout.list.take_bottom(56);
  layout.row_height = form.overlay.is_narrow() ? 46 : finger_size;
  layout.rows = cells_in(layout.list.height, layout.row_height);
  return layout;
}

std::string day_of(const KeptRun& run) {
  return run.entry.played_at.substr(0, run.entry.played_at.find('T'));
}

/// What a run's row says.
void add_summary(Form& form, const Rect& area, const KeptRun& run, const TrackOutline& outline) {
  const proto::Result& result = run.entry.result;
  const std::string track = track_name(result.category);
  const std::string score = score_text(result);
  const std::string status(name_of(run.status.kind));
  Rect rest = area.grown(-10, 0);
  add_badge(form.overlay, form.left + rest.take_left(22, 10).centre(), form.top + area.middle(), 11,
            livery_of(result.category.car));
  add_outline(form.overlay, rest.take_left(44, 12).grown(0, -7).moved(form.left, form.top), outline,
              ink::boost);
  const auto add_status = [&](const Rect& cell) {
    form.write({status, cell.right() - 6, cell.middle(), 12, ink_of(run.status.kind), Align::right, 0,
                ink::dark.faded(0.85F)});
  };
  if (form.overlay.is_narrow()) {
    std::vector<Rect> lines = column_in(rest.grown(0, -4), 2, 0);
    form.write({track, rest.left, lines[0].middle(), 15, ink::text, Align::left, rest.width});
    const Rect state = lines[1].take_right(text_width(status, 12) + 12, 2);
    form.write({score, rest.left, lines[1].middle(), 12, ink::quiet, Align::left, lines[1].width});
    add_status(state);
    return;
  }
  const Rect state = rest.take_right(88);
  const Rect day = area.width < 560 ? Rect{} : rest.take_right(92, 20);
  const Rect scores = rest.take_right(118);
  form.write({track, rest.left, area.middle(), 16, ink::text, Align::left, rest.width});
  form.write({score, scores.right(), area.middle(), 16, ink::text, Align::right, scores.width});
  if (day.width > 0) form.write({day_of(run), day.left, area.middle(), 13, ink::quiet});
  add_status(state);
}

void add_particulars(Form& form, const Rect& area, const KeptRun& run) {
  const proto::Result& result = run.entry.result;
  form.write({fmt::format("{}   ·   {}   ·   {}   ·   {}", result.name, result.category.car,
                          time_text(result.ticks), count_text(result.falls, "fall")),
              area.centre(), area.top + 10, 14, ink::text, Align::centre, area.width});
  add_paragraph(form,
                {text_of(run.status), area.centre(), area.top + 31, 13, ink_of(run.status.kind),
                 Align::centre, area.width},
                2);
}

/// The runs in the library, newest first, each with how it stands with the server.
class ReplaysScreen : public MenuScreen {
 public:
  ReplaysScreen(App& app, const Destination& destination) : MenuScreen(app, destination, "replays") {}

 private:
  void update(std::chrono::nanoseconds /*frame*/) override {
    Form form = blank_form();
    const auto rows = static_cast<std::int64_t>(replays_layout(form, "").rows);
    if (rows == rows_) return;
    page_ = page_ * std::exchange(rows_, rows) / rows;
    read_runs_again();
  }

  /// The other stops come before the rows, so that their numbers do not depend on the list.
  void compose(Form& form) override {
    const ReplaysLayout layout =
        replays_layout(form, only_here_ ? proto::shown_seed(destination().seed) : "");
    form.turn_page = [this](std::int32_t step) {
      if (step > 0 ? std::ssize(runs_) > rows_ : page_ > 0) page_ += step;
      read_runs_again();
    };
    Rect footer = add_back_button(form);
    add_pager(form, footer, page_ + 1, std::ssize(runs_) > rows_);
    add_options(form, form.overlay.is_narrow() ? layout.options
                                               : footer.centred(picks_files() ? 400 : 240, footer.height));
    Rect rest = layout.list;
    for (const KeptRun& run : std::span(runs_).first(std::min(runs_.size(), layout.rows))) {
      const bool is_highlighted = add_run(form, run, rest.take_top(layout.row_height));
      if (is_highlighted && !form.overlay.is_small()) add_particulars(form, layout.details, run);
    }
    if (!runs_.empty() || !is_loaded_) return;
    add_card(form, layout.list,
             {{{"No runs yet", 26, ink::text, 1},
               {fmt::format("Each run that you drive is kept here. {} to watch it.",
                            picks_files() ? "Open a run file" : "Drop a run file on the window")}},
              {},
              icon::film});
  }

  Task<> read_runs() override {
    Task reading = app().runs.list(
        {.seed = only_here_ ? destination().seed : "", .limit = rows_ + 1, .offset = page_ * rows_});
    runs_ = co_await reading;
    const std::size_t first_row = picks_files() ? 5 : 4;
    if (!std::exchange(is_loaded_, true) && !runs_.empty()) focus_on(first_row);
    // The last run of a page has been deleted.
    if (runs_.empty() && page_ > 0) {
      --page_;
      read_runs_again();
    }
  }

  [[nodiscard]] bool picks_files() const { return app().host.traits().picks_files; }

  void add_options(Form& form, Rect row) {
    const Rect open = picks_files() ? row.take_right(row.width * 0.38F) : Rect{};
    add_switch(form, row, "Only this seed", only_here_, [this] {
      only_here_ = !only_here_;
      page_ = 0;
      read_runs_again();
    });
    if (picks_files()) add_button(form, open, "Open a file", [this] { app().host.pick_files(".mrun"); });
  }

  /// Returns whether any of its stops is highlighted.
  bool add_run(Form& form, const KeptRun& run, Rect row) {
    const proto::Result& result = run.entry.result;
    const auto open = [this, id = result.id](Mode mode) {
      return [this, id, mode] { app().go({.mode = mode, .runs = {id}}); };
    };
    const float gap = form.overlay.is_narrow() ? 4 : control_gap;
    const Rect more = row.take_right(finger_size, gap);
    const Rect race = row.take_right(form.overlay.is_narrow() ? 56 : 74, gap);
    const std::string which = fmt::format("{} on {}", score_text(result), track_name(result.category));
    const bool watches =
        form.add_stop({.area = row,
                       .press = open(Mode::replay),
                       .name = fmt::format("Watch {}, {}, {}, {}", which, result.category.car, day_of(run),
                                           name_of(run.status.kind))});
    add_summary(form, add_slab(form, row, watches), run, outlines_.of(result.category));
    const bool races = add_button(form, race, "Race", open(Mode::play));
    form.name_last_stop("Race " + which);
    const bool manages = add_button(
        form, more, "⋯", [this, run] { app().show_dialog(run_screen(app(), destination(), run)); });
    form.name_last_stop("More about " + which);
    return watches || races || manages;
  }

  std::int64_t rows_ = 0;  ///< On a page.
  TrackOutlines outlines_{app().host};
  bool is_loaded_ = false;
  bool only_here_ = false;
  std::int64_t page_ = 0;
  std::vector<KeptRun> runs_;  ///< The page, and the first of the next.
};

}  // namespace

std::shared_ptr<Screen> replays_screen(App& app, const Destination& destination) {
  return std::make_shared<ReplaysScreen>(app, destination);
}

}  // namespace marbles::client
