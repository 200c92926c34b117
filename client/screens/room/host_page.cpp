#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/library/cleaned.h"
#include "client/screens/room/pages.h"
#include "client/screens/room/room_list.h"
#include "client/screens/room/round_options.h"
#include "client/screens/text_screen.h"
#include "client/ui/card.h"
#include "proto/text/text.h"

namespace marbles::client {
namespace {

void ask_for_channel(RoomVisit& visit) {
  const auto accept = [&visit](const std::string& typed) -> std::optional<std::string> {
    std::string channel;
    if (auto fault = proto::is_blank(typed) ? std::nullopt
                                            : take_cleaned("The channel", clean_channel(typed), channel))
      return fault;
    visit.read_chat(channel);
    return std::nullopt;
  };
  ask(visit.app(),
      {"channel", "Which Twitch channel?",
       "Whoever writes !play there is entered, while this screen is in the room. Blank reads none.",
       visit.seat().channel, accept});
}

/// All that only the host can do, apart from starting a round.
class HostPage : public RoomMenu {
 public:
  explicit HostPage(RoomVisit& visit) : RoomMenu(visit, "options"), entrants_(visit) {}

 private:
  enum class Tab : std::uint8_t { round, room, people };

  void update(std::chrono::nanoseconds frame) override {
    if (!visit().is_host()) close();
    if (tab_ == Tab::people) entrants_.advance(frame);
  }

  void go_back() override {
    if (!std::exchange(asks_to_close_, false)) close();
  }

  void compose(Form& form) override {
    if (asks_to_close_) {
      add_card(form, {{Card::heading("Close the room?"),
                       {"Nobody can join or race here again. Its rounds and its league stay."}},
                      {{"Keep it open", [this] { go_back(); }},
                       {"Close it", [this] { visit().command(proto::room::Close{}); }}}});
      return;
    }
    form.need_height(330);
    Rect rest = add_heading(form, "Options", visit().seat().code);
    add_tabs(form, rest.take_top(finger_size, form.overlay.is_short() ? control_gap : 16), "Options of",
             {"Next round", "Room", "People"}, static_cast<std::size_t>(tab_),
             [this](std::size_t tab) { tab_ = static_cast<Tab>(tab); });
    const std::vector<Rect> rows = column_in(Rect(rest).take_top(std::min(rest.height, length_of(4, 54))), 4);
    if (tab_ == Tab::round) add_round(form, rows);
    if (tab_ == Tab::room) add_room(form, rows);
    Rect footer = add_back_button(form);
    if (tab_ == Tab::people)
      entrants_.add_to(
          form, rest, footer, finger_size, &proto::room::RoomPage::entrants, "Nobody has joined yet.",
          [&](const proto::room::Member& member, const Rect& row) { add_member(form, row, member); });
  }

  void add_round(Form& form, const std::vector<Rect>& rows) const {
    add_round_options(form, rows, visit());
    add_main_button(form, rows[3], "Start the round", [this] { visit().start_round(); });
  }

  void add_room(Form& form, const std::vector<Rect>& rows) {
    const proto::room::Summary& room = visit().summary();
    RoomVisit& here = visit();
    add_switch(form, rows[0], "Locked", room.locked,
               [&here] { here.command(proto::room::Configure{.locked = !here.summary().locked}); });
    add_number_choice(form, rows[1], app(), "Most people", room.cap, proto::room::most_entrants_of(room.kind),
                      [&here](std::int64_t cap) { here.command(proto::room::Configure{.cap = cap}); });
    // Nobody can drive from chat.
    if (here.is_draw())
      add_field(form, rows[2], "Twitch chat", here.seat().channel.empty() ? "off" : here.seat().channel,
                [&here] { ask_for_channel(here); });
    const std::vector<Rect> last = row_in(rows[here.is_draw() ? 3 : 2], 2);
    add_button(form, last[0], "OBS link", [this] {
      app().notices.tell(app().host.set_clipboard(visit().link(/*is_clean=*/true))
                             ? "Copied a link to this room with no controls"
                             : "The game could not copy the link");
    });
    add_button(form, last[1], "Close the room", [this] {
      asks_to_close_ = true;
      focus_on(0);
    });
  }

  void add_member(Form& form, Rect row, const proto::room::Member& member) const {
    const float width = form.overlay.is_narrow() ? 76 : 110;
    const std::vector<Rect> buttons = row_in(row.take_right(length_of(2, width)), 2);
    form.fill(row, 12, ink::row);
    add_entrant_name(form, row.grown(-10, 0), member.id, member.name, 16);
    for (const bool blocks : {false, true}) {
      const std::string deed = blocks ? "Block" : "Remove";
      add_button(form, buttons[blocks ? 1 : 0], deed,
                 [this, id = member.id, blocks] { visit().command(proto::room::Remove{id, blocks}); });
      form.name_last_stop(deed + " " + member.name);
    }
  }

  RoomList entrants_;
  Tab tab_ = Tab::round;
  bool asks_to_close_ = false;
};

}  // namespace

std::shared_ptr<MenuScreen> host_page(RoomVisit& visit) { return std::make_shared<HostPage>(visit); }

}  // namespace marbles::client
