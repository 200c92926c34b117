#include <fmt/chrono.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <map>
#include <utility>

#include "client/app/menu_screen.h"
#include "client/app/stages.h"
#include "client/app/track_outlines.h"
#include "client/hud/hud.h"
#include "client/scene/units.h"
#include "client/screens/medal_choice.h"
#include "client/screens/router.h"
#include "client/screens/tour/stage_card.h"
#include "client/session/verified_run.h"

namespace marbles::client {
namespace {

/// The five tiers are rows, and the daily stages are one more.
constexpr std::size_t daily_row = tour_tiers;
constexpr std::size_t row_count = tour_tiers + 1;
constexpr std::size_t days_shown = 7;
constexpr std::array<Ink, row_count> row_inks{ink::green,   ink::blue, ink::violet,
                                              ink::magenta, ink::red,  ink::key};

/// The Tour's 25 stages and the week's daily ones. A small screen shows one row at a time.
class TourScreen : public MenuScreen {
 public:
  TourScreen(App& app, const Destination& destination)
      : MenuScreen(app, destination, "tour"), today_(std::chrono::floor<std::chrono::days>(app.host.now())) {
    for (const TourStage& stage : tour()) places_.push_back(destination_of(stage));
    for (std::size_t back = 0; back < days_shown; ++back)
      places_.push_back(daily_destination(day_of(places_.size())));
  }

  [[nodiscard]] std::string title() const override { return "Marbles - tour"; }

 private:
  Task<> read_runs() override {
    Task reading = app().runs.stage_bests();
    const std::vector<StageBest> bests = co_await reading;
    progress_ = StageProgress(bests);
    if (!std::exchange(is_loaded_, true)) {
      const TourStage& suggested = progress_.suggestion();
      row_ = suggested.tier();
      focus_on(blank_form().overlay.is_small() ? 1 + suggested.index % stages_per_tier : suggested.index);
    }
    for (std::size_t index = tour_length; index < places_.size(); ++index) {
      const proto::Result* best = progress_.best_on(places_[index].category());
      if (best == nullptr) continue;
      Task driving = app().host.jobs().run([place = places_[index], result = *best] {
        const Car& car = *find_car(place.edition->rules, result.category.car);
        return medals_for(*drive_autopilot(*place.edition, place.seed, car, place.goal))
            .won_by(result.score());
      });
      const std::size_t won = co_await driving;
      daily_medals_[index] = won;
    }
  }

  void compose(Form& form) override {
    const bool is_small = form.overlay.is_small();
    if (is_small) {
      form.need_height(form.overlay.is_narrow() ? 500 : 324);
    } else {
      form.width = std::min(form.overlay.width - 56, 1040.F);
      form.left = (form.overlay.width - form.width) / 2;
      form.set_height(std::min(form.room() - 24, 640.F));
    }
    std::int32_t medals = 0;
    for (const TourStage& stage : tour()) medals += progress_.medals_on(stage);
    Rect rest =
        add_heading(form, "Tour", fmt::format("{} of {} medals", medals, tour_length * medals_per_stage));
    rest.take_bottom(10, 0);
    const std::string remark = is_small ? add_one_row(form, rest) : add_all_rows(form, rest);
    Rect footer = add_back_button(form);
    add_medal_choice(form, footer.take_right(std::min(footer.width, 250.F), 12), settings());
    if (!form.overlay.is_narrow() && !remark.empty())
      form.write(whole_label(remark, footer, is_small ? 13 : 15, ink::text));
  }

  /// Returns what there is to say of the highlighted card.
  std::string add_all_rows(Form& form, const Rect& area) {
    std::string remark;
    std::vector<Rect> rows = column_in(area, row_count, 10);
    for (std::size_t row = 0; row < row_count; ++row) {
      const Rect label = rows[row].take_left(88, 4);

      const bool is_open = row == daily_row || is_tier_open(progress_.tour_times(), row);
      form.write({name_of(row), label.left, label.middle() - 10, 18, is_open ? ink::text : ink::quiet,
                  Align::left, label.width});
      form.write({standing_in(row), label.left, label.middle() + 12, 12, is_open ? ink::gold : ink::quiet,
                  Align::left, label.width});
      if (const auto highlighted = add_cards(form, row, row_in(rows[row], cards_in(row))))
        remark = remark_on(*highlighted);
    }
    return remark;
  }

  std::string add_one_row(Form& form, Rect area) {
    const bool is_narrow = form.overlay.is_narrow();
    form.turn_page = [this](std::int32_t step) { row_ = stepped_index(row_, row_count, step); };
    std::vector<std::string> tabs;
    tabs.reserve(row_count);
    for (std::size_t row = 0; row < row_count; ++row)
      tabs.push_back(is_narrow && row != daily_row ? std::to_string(row + 1) : name_of(row));
    add_tabs(form, area.take_top(finger_size, 4), "Tier", tabs, row_,
             [this](std::size_t row) { row_ = row; });
    const Rect line = area.take_top(22, 4);
    const bool is_open = row_ == daily_row || is_tier_open(progress_.tour_times(), row_);
    form.write(shrunk_to_fit({is_open ? name_of(row_) + ": " + standing_in(row_) : what_opens(row_),
                              line.centre(), line.middle(), 14, ink::gold, Align::centre, line.width}));
    const std::size_t count = cards_in(row_);
    if (is_narrow) area = area.take_top(std::min(area.height, length_of(count, 84)));
    const auto highlighted = add_cards(
        form, row_, is_narrow ? column_in(area, count, row_ == daily_row ? 5 : 9) : row_in(area, count));
    return highlighted ? remark_on(*highlighted) : "";
  }

  /// Returns the place whose card is highlighted.
  std::optional<std::size_t> add_cards(Form& form, std::size_t row, const std::vector<Rect>& cells) {
    std::optional<std::size_t> highlighted;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const std::size_t index = row * stages_per_tier + column;
      const StageCard card = card_of(index);
      const Press press = [this, index, row, is_open = card.is_open] {
        is_open ? app().go(places_[index]) : app().notices.tell(what_opens(row));
      };
      if (add_stage_card(form, cells[column], card, press)) highlighted = index;
    }
    return highlighted;
  }

  [[nodiscard]] StageCard card_of(std::size_t index) {
    const proto::Result* best = progress_.best_on(places_[index].category());
    StageCard card{.title = {},
                   .face = row_inks.at(std::min(index / stages_per_tier, daily_row)),
                   .best_ms = best != nullptr ? std::optional(best->time_ms) : std::nullopt};
    card.outline = &outlines_.of(places_[index].category());
    if (index < tour_length) {
      const TourStage& stage = tour().at(index);
      card.title = stage.title;
      card.medals = static_cast<std::size_t>(progress_.medals_on(stage));
      card.is_open = progress_.is_open(stage);
    } else {
      card.title =
          index == tour_length
              ? "Today"
              : fmt::format("{:%a %d}", fmt::gmtime(std::chrono::system_clock::to_time_t(day_of(index))));
      card.medals = daily_medals_.contains(index) ? daily_medals_.at(index) : 0;
    }
    return card;
  }

  [[nodiscard]] std::string remark_on(std::size_t index) const {
    if (index >= tour_length) return "A new stage each day, the same for everyone.";
    const TourStage& stage = tour().at(index);
    return progress_.is_open(stage) ? std::string(stage.idea) : what_opens(stage.tier());
  }

  [[nodiscard]] std::string standing_in(std::size_t row) const {
    if (row == daily_row)
      return progress_.streak(today_) > 0 ? fmt::format("streak of {}", progress_.streak(today_))
                                          : "no streak";
    if (!is_tier_open(progress_.tour_times(), row))
      return fmt::format("{} ★ to go",
                         tiers.at(row).medals_to_open - medals_in_tier(progress_.tour_times(), row - 1));
    return fmt::format("{} of {} ★", medals_in_tier(progress_.tour_times(), row),
                       stages_per_tier * medals_per_stage);
  }

  /// For a tier that is not open.
  [[nodiscard]] std::string what_opens(std::size_t tier) const {
    const auto lacking_for = [this](std::size_t next) {
      return tiers.at(next).medals_to_open - medals_in_tier(progress_.tour_times(), next - 1);
    };
    while (lacking_for(tier) <= 0) --tier;
    const std::int32_t lacking = lacking_for(tier);
    return fmt::format("{} in {} to unlock {}", count_text(lacking, "more medal"), name_of(tier - 1),
                       name_of(tier));
  }

  static std::string name_of(std::size_t row) {
    return row == daily_row ? "Daily" : std::string(tiers.at(row).title);
  }
  static std::size_t cards_in(std::size_t row) { return row == daily_row ? days_shown : stages_per_tier; }
  [[nodiscard]] std::chrono::sys_days day_of(std::size_t index) const {
    return today_ - std::chrono::days(index - tour_length);
  }

  std::chrono::sys_days today_;
  std::vector<Destination> places_;  ///< The Tour's, and then the days from today backwards.
  StageProgress progress_;
  bool is_loaded_ = false;
  std::size_t row_ = 0;  ///< That a small screen shows.

  std::map<std::size_t, std::size_t> daily_medals_;  ///< By place.
  TrackOutlines outlines_{app().host};
};

}  // namespace

std::shared_ptr<Screen> tour_screen(App& app, const Destination& destination) {
  return std::make_shared<TourScreen>(app, destination);
}

}  // namespace marbles::client
