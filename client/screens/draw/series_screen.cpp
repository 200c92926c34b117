#include <fmt/format.h>

#include "client/app/menu_screen.h"
#include "client/draws/list_store.h"
#include "client/library/exports.h"
#include "client/scene/units.h"
#include "client/screens/draw/dialogs.h"
#include "client/screens/draw/paged_rows.h"
#include "client/ui/card.h"

namespace marbles::client {
namespace {

class SeriesScreen : public MenuScreen {
 public:
  SeriesScreen(App& app, std::string title)
      : MenuScreen(app, app.completed({Mode::dialog}), "series"), title_(std::move(title)) {}

 private:
  Task<> read_runs() override {
    Task reading = with_lists(
        app().host, [title = title_, clears = std::exchange(is_to_clear_, false)](ListStore& store) {
          if (clears) store.clear_series(title);
          return store.series(title);
        });
    races_ = co_await reading;
    table_ = series_table(races_);
  }

  void go_back() override {
    if (!std::exchange(is_asking_, false)) close();
  }

  static void add_standing(Form& form, Rect row, const SeriesRow& entry, std::int64_t most_points) {
    const Ink colour = ink::of_place(static_cast<std::int64_t>(entry.rank));
    form.passages.push_back(
        {row, fmt::format("{}. {}: {}, {}", entry.rank, entry.name, count_text(entry.points, "point"),
                          count_text(entry.firsts, "win"))});
    form.fill(row, 10, ink::row);
    form.fill(
        Rect(row).take_left(row.width * static_cast<float>(entry.points) / static_cast<float>(most_points)),
        10, colour.faded(0.17F));
    row = row.grown(-12, 0);
    const float y = row.middle();
    form.write({std::to_string(entry.rank), row.take_left(28, 12).right(), y, 16, colour, Align::right});
    form.write({std::to_string(entry.points), row.take_right(56).right(), y, 17, ink::text, Align::right});
    const Rect wins = row.take_right(62);
    if (entry.firsts > 0)
      form.write({count_text(entry.firsts, "win"), wins.right(), y, 12, ink::gold, Align::right});
    form.write(shrunk_to_fit({entry.name, row.left, y, 17, ink::text, Align::left, row.width}));
  }

  /// The newest comes first.
  void add_race(Form& form, const Rect& row, std::size_t index) {
    const std::size_t number = races_.size() - index;
    const SeriesRace& race = races_[number - 1];
    const auto winners = static_cast<std::ptrdiff_t>(
        std::min(std::clamp<std::size_t>(race.winners, 1, 3), race.placed.size()));
    const Press replay = [this, link = race.link] {
      if (const std::optional<std::string> fault = app().open_link(link)) app().notices.warn(*fault);
    };
    add_field(form, row, fmt::format("{}  ·  {:.10}", number, race.held_at),
              fmt::format("{}", fmt::join(race.placed.begin(), race.placed.begin() + winners, ", ")),
              race.link.empty() ? Press() : replay);
  }

  void add_question(Form& form) {
    const Press start_anew = [this] {
      is_asking_ = false;
      is_to_clear_ = true;
      read_runs_again();
    };
    add_card(form, {{Card::heading("Start a new series?"),
                     {"The points and the earlier winners of this one are forgotten. The names stay."}},
                    {{"Keep this one", [this] { is_asking_ = false; }}, {"Start anew", start_anew}}});
  }

  void compose(Form& form) override {
    if (is_asking_) {
      add_question(form);
      return;
    }
    form.need_height(300);
    Rect rest = add_heading(form, "Series", title_);
    Rect footer = footer_of(form);
    footer.take_left(form.overlay.is_small() ? 72 : 120);
    const Rect tabs = rest.take_top(finger_size);
    // On a phone held upright, the footer has room for the pager only.
    const std::vector<Rect> deeds =
        row_in(form.overlay.is_narrow() ? rest.take_bottom(finger_size + 4).take_top(finger_size)
                                        : footer.take_left(300),
               2);
    add_tabs(form, tabs, "View", {"Points", count_text(std::ssize(races_), "race")}, tab_,
             [this](std::size_t tab) {
               tab_ = tab;
               page_ = 0;
             });
    if (races_.empty())
      add_card(form, rest,
               {{{"Every draw from this list counts: 25 points for the first, down to 1 for the tenth."}},
                {},
                icon::podium});
    add_paged_rows(form, rest, footer, tab_ == 0 ? table_.size() : races_.size(),
                   tab_ == 0 ? 35 : finger_size, page_, [&](std::size_t index, const Rect& row) {
                     tab_ == 0 ? add_standing(form, row, table_[index], table_.front().points)
                               : add_race(form, row, index);
                   });
    const auto if_any = [&](Press press) { return races_.empty() ? Press() : std::move(press); };
    add_button(form, deeds[0], "Save CSV", if_any([this] {
                 app().notices.await_file(
                     app().host.offer_file(plain_file_name("series " + title_, ".csv"), series_csv(races_)));
               }));
    add_button(form, deeds[1], "New series", if_any([this] {
                 is_asking_ = true;
                 focus_on(0);
               }));
    add_back_button(form);
  }

  std::string title_;
  std::vector<SeriesRace> races_;
  std::vector<SeriesRow> table_;
  std::size_t tab_ = 0;
  std::size_t page_ = 0;
  bool is_asking_ = false;
  bool is_to_clear_ = false;
};

}  // namespace

void show_series_screen(App& app, const std::string& title) {
  app.show_dialog(std::make_shared<SeriesScreen>(app, title));
}

}  // namespace marbles::client
