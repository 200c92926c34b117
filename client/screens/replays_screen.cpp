#include "client/app/menu_screen.h"
#include "client/hud/hud.h"
#include "client/hud/status_look.h"
#include "client/scene/units.h"
#include "client/screens/router.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

constexpr std::int64_t runs_a_page = 8;

/// The runs in the library, newest first, each with how it stands with the server.
class ReplaysScreen : public MenuScreen {
 public:
  ReplaysScreen(App& app, const Destination& destination) : MenuScreen(app, destination, "replays") {}

 private:
  /// The other stops come first, so that their numbers do not depend on the list.
  static constexpr std::size_t first_row = 4;

  void compose(Form& form) override {
    add_heading(form, "Replays", only_here_ ? proto::shown_seed(destination().seed) : "");
    form.turn_page = [this](std::int32_t step) {
      if (step > 0 ? std::ssize(runs_) > runs_a_page : page_ > 0) page_ += step;
      read_runs_again();
    };
    Rect footer = add_back_button(form);
    add_switch(form, {260, 516, 240, 40}, "Only this seed", only_here_, [this] {
      only_here_ = !only_here_;
      page_ = 0;
      read_runs_again();
    });
    add_pager(form, footer, page_ + 1, std::ssize(runs_) > runs_a_page);
    float top = 60;
    for (const KeptRun& run : std::span(runs_).first(std::min<std::size_t>(runs_.size(), runs_a_page)))
      add_run(form, run, std::exchange(top, top + 48));
    if (!runs_.empty() || !is_loaded_) return;
    form.write({"No runs yet", form.width / 2, 220, 26, ink::text, Align::centre});
    form.write({"Each run that you drive is kept here. Drop a run file on the window to watch it.",
                form.width / 2, 262, 15, ink::quiet, Align::centre});
  }

  Task<> read_runs() override {
    Task reading = app().runs.list({.seed = only_here_ ? destination().seed : "",
                                    .limit = runs_a_page + 1,
                                    .offset = page_ * runs_a_page});
    runs_ = co_await reading;
    if (!std::exchange(is_loaded_, true)) focus_on(first_row);
    // The last run of a page has been deleted.
    if (runs_.empty() && page_ > 0) {
      --page_;
      read_runs_again();
    }
  }

  void add_run(Form& form, const KeptRun& run, float top) {
    const proto::Result& result = run.entry.result;
    const Rect row{0, top, 630, 40};
    const auto open = [this, id = result.id](Mode mode) {
      return [this, id, mode] { app().go({.mode = mode, .runs = {id}}); };
    };
    const bool focused = form.add_stop({row, open(Mode::replay)});
    const Ink colour = add_slab(form, row, focused);
    add_badge(form.overlay, form.left + 22, form.top + row.middle(), 11, livery_of(result.category.car));
    form.write({proto::shown_seed(result.category.seed), 44, row.middle(), 16, colour, Align::left, 216});
    form.write({metres_text(result.distance_mm), 380, row.middle(), 16, colour, Align::right});
    form.write({run.entry.played_at.substr(0, run.entry.played_at.find('T')), 404, row.middle(), 13,
                colour.faded(0.7F)});
    form.write({std::string(name_of(run.status.kind)), 568, row.middle(), 13, ink_of(run.status.kind),
                Align::centre, 0, ink::dark.faded(0.85F)});
    const bool races = add_button(form, {638, top, 74, 40}, "Race", open(Mode::play));
    const bool manages = add_button(form, {720, top, 40, 40}, "⋯", [this, run] {
      app().show_dialog(run_screen(app(), destination(), run));
    });
    if (!focused && !races && !manages) return;
    form.write({fmt::format("{}   ·   {}   ·   {}   ·   {}", result.name, result.category.car,
                            time_text(result.ticks), count_text(result.falls, "fall")),
                form.width / 2, 462, 14, ink::text, Align::centre, form.width});
    add_paragraph(
        form,
        {text_of(run.status), form.width / 2, 483, 13, ink_of(run.status.kind), Align::centre, form.width},
        2);
  }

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
