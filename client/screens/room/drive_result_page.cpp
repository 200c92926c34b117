#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "client/app/stages.h"
#include "client/screens/draw/paged_rows.h"
#include "client/screens/room/round_menu.h"
#include "client/screens/room/rows.h"
#include "proto/text/stage_text.h"

namespace marbles::client {
namespace {

/// Empty if nobody was placed.
std::string outcome_of(const proto::room::Round& round) {
  if (round.status == proto::room::Status::voided) return "Void: the round was cut off";
  if (!round.champion.empty()) return round.champion + " wins the knock-out";
  if (round.standings.empty()) return "";
  if (round.standings.size() > 1 && round.standings[1].place == 1) return "A tie for first place";
  return round.standings.front().name +
         (round.standings.front().time_ms ? " wins the round" : " got farthest");
}

/// The standings of a drive that is over, as the server has computed them.
class DriveResultPage : public RoundMenu {
 public:
  DriveResultPage(RoomVisit& visit, std::int64_t number) : RoundMenu(visit, number) {}

  [[nodiscard]] std::string title() const override {
    return RoundMenu::title() + (fetched.value() != nullptr ? " - " + outcome_of(*fetched.value()) : "");
  }

 private:
  void update(std::chrono::nanoseconds frame) override {
    constexpr std::chrono::seconds shown_on_a_stream{20};
    fetched.advance(frame);
    if (fetched.value() != nullptr && fetched.value()->status == proto::room::Status::running)
      fetched.refresh();
    age_ += frame;
    if (age_ > shown_on_a_stream && destination().is_clean) close();
  }

  void compose(Form& form) override {
    const proto::room::Round* round = fetched.value();
    form.need_height(330);
    Rect rest = add_heading(
        form, heading, round != nullptr ? track_name({round->rules, round->seed, "", "", round->goal}) : "");
    Rect footer = footer_of(form);
    if (!destination().is_clean) add_buttons(form, footer);
    if (round == nullptr) {
      add_list_message(form, rest, fetched.waiting_text());
      return;
    }
    const bool is_small = form.overlay.is_small();
    const Rect banner = rest.take_top(is_small ? 40 : 72);
    form.fill(banner, 16, round->champion.empty() ? ink::panel : ink::gold);
    form.write(
        shrunk_to_fit({outcome_of(*round), banner.centre(), banner.middle(), is_small ? 20.F : 34.F,
                       round->champion.empty() ? ink::gold : ink::dark, Align::centre, banner.width - 24}));
    add_paged_rows(form, rest, footer, round->standings.size(), ranked_row_height(form), page_,
                   [&](std::size_t index, const Rect& row) {
                     add_ranked_row(form, row, row_of(round->standings[index]));
                   });
  }

  [[nodiscard]] RankedRow row_of(const proto::room::Placing& placing) const {
    return {placing.place,
            placing.id,
            placing.name,
            placing.time_ms ? proto::ms_text(*placing.time_ms) : "no finish",
            placing.out ? "out" : fmt::format("+{}", placing.points),
            visit().entrant() != nullptr && visit().entrant()->id == placing.id,
            placing.out};
  }

  void add_buttons(Form& form, Rect& footer) {
    const bool is_small = form.overlay.is_small();
    const bool is_narrow = form.overlay.is_narrow();
    if (visit().is_host())
      add_main_button(form, footer.take_left(is_small ? 116 : 160), "Next round",
                      [this] { visit().start_round(); });
    add_button(form, footer.take_left(is_small ? 76 : 120), "Lobby", [this] { close(); });
    if (!is_narrow || !visit().is_host())
      add_button(form, footer.take_left(is_small ? 84 : 120), "League",
                 [this] { visit().turn_to(league_page(visit())); });
  }

  std::size_t page_ = 0;
  std::chrono::nanoseconds age_{0};
};

}  // namespace

std::shared_ptr<MenuScreen> drive_result_page(RoomVisit& visit, std::int64_t number) {
  return std::make_shared<DriveResultPage>(visit, number);
}

}  // namespace marbles::client
