#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "client/app/sharing.h"
#include "client/library/address.h"
#include "client/scene/units.h"
#include "client/screens/room/pages.h"
#include "client/screens/room/rows.h"
#include "client/ui/card.h"
#include "client/ui/qr_code.h"

namespace marbles::client {
namespace {

/// How to get in, who has, and what comes next.
class LobbyPage : public RoomMenu {
 public:
  explicit LobbyPage(RoomVisit& visit) : RoomMenu(visit, "") {}

  [[nodiscard]] std::string title() const override {
    if (!visit().trouble().empty()) return visit().title("out of reach");
    return visit().title(visit().has_arrived() ? "lobby" : "loading");
  }
  [[nodiscard]] bool hides_pointer() const override { return destination().is_clean; }

 private:
  void update(std::chrono::nanoseconds /*frame*/) override {
    if (qr_code_ || !visit().has_arrived()) return;
    link_ = visit().link();
    qr_code_.emplace(link_);
  }

  void compose(Form& form) override {
    if (!qr_code_ || !visit().trouble().empty()) {
      add_card(form, waiting_card());
      return;
    }
    const bool is_narrow = form.overlay.is_narrow();
    const bool is_clean = destination().is_clean;
    form.need_height(is_narrow ? 480 : 330);
    Rect rest = add_heading(form, visit().summary().title, "");
    if (is_clean) rest.height = form.height - rest.top;
    rest.take_bottom(0, 4);
    const Rect invitation =
        is_narrow ? rest.take_top(136) : rest.take_left(form.overlay.is_short() ? 200 : 340, 12);
    if (!is_clean) add_actions(form, rest.take_bottom(form.overlay.is_small() ? 44 : 56, 10));
    add_entrants(form, rest);
    if (qr_code_) add_invitation(form, invitation, *qr_code_);
    if (!is_clean) add_footer(form);
  }

  Card waiting_card() {
    Card card{{Card::heading("Room " + visit().seat().code),
               {visit().trouble().empty() ? "Loading…" : visit().trouble(), 15, ink::quiet, 4}},
              {{"Back", [this] { close(); }}}};
    if (!visit().trouble().empty())
      card.buttons.insert(card.buttons.begin(), {"Try again", [this] { visit().try_again(); }});
    return card;
  }

  void add_invitation(Form& form, const Rect& area, const QrCode& qr_code) const {
    const bool is_small = form.overlay.is_small();
    const float code_size = is_small ? 32 : 60;
    const float link_size = is_small ? 12 : 17;
    const float words_height = code_size * 1.25F + 2 * link_size * line_pitch;
    form.fill(area, 18, ink::row);
    Rect rest = area.grown(is_small ? -8 : -14);
    add_qr_code(form,
                form.overlay.is_narrow() ? rest.take_left(rest.height)
                                         : rest.take_top(rest.height - words_height - 4, 4),
                qr_code);
    rest = rest.centred(rest.width, words_height);
    const Rect code = rest.take_top(code_size * 1.25F, 0);
    form.write(shrunk_to_fit({visit().seat().code, code.centre(), code.middle(), code_size, ink::gold,
                              Align::centre, code.width}));
    // Nobody types the scheme of a web address.
    const std::string address = visit().page_address();
    const std::string shown = address.substr(address.find("//") + 2);
    const bool fits = text_width(shown, link_size) <= rest.width;
    const std::size_t fold = fits ? shown.size() : shown.rfind("/r/");
    form.passages.push_back({rest, address});
    for (const std::string& part : {shown.substr(0, fold), shown.substr(fold)}) {
      const Rect line = rest.take_top(link_size * line_pitch, 0);
      form.write(shrunk_to_fit(
          {part, line.centre(), line.middle(), link_size, ink::text, Align::centre, line.width}));
    }
  }

  /// What the player most needs to know about the room.
  [[nodiscard]] std::string status() const {
    const proto::room::Summary& room = visit().summary();
    if (room.closed) return "The room is closed. Its league stays.";
    if (!visit().connection().is_online()) return "Connecting…";
    if (const std::string chat = visit().chat_status(); !chat.empty()) return chat;
    if (const proto::room::Member* entrant = visit().entrant(); entrant != nullptr && !visit().is_host())
      return entrant->out ? "You are out of this knock-out." : "You are in. The host starts each round.";
    if (room.locked || room.entrant_count >= room.cap)
      return room.locked ? "The room is locked." : "The room is full.";
    const bool is_private = is_loopback(visit().seat().server) && visit().is_host();
    return is_private ? "This link works on this computer only." : "Scan the code or open the link to join.";
  }

  void add_entrants(Form& form, const Rect& area) const {
    const bool is_small = form.overlay.is_small();
    const std::int64_t count = visit().summary().entrant_count;
    form.fill(area, 18, ink::row);
    Rect rest = area.grown(is_small ? -10 : -14);
    const Rect heading = rest.take_top(is_small ? 22 : 30, 6);
    form.write({count == 0 ? "Nobody yet" : count_text(count, visit().is_draw() ? "name" : "driver"),
                heading.left, heading.middle(), is_small ? 17.F : 24.F, ink::text});
    if (const proto::room::Round* round = visit().connection().round(); round != nullptr)
      form.write({count_text(round->number, "round") + " so far", heading.right(), heading.middle(),
                  is_small ? 12.F : 15.F, ink::quiet, Align::right});
    const Rect foot = rest.take_bottom(is_small ? 16 : 20, 6);
    form.write(shrunk_to_fit({status(), foot.centre(), foot.middle(), is_small ? 13.F : 16.F, ink::gold,
                              Align::centre, foot.width}));
    add_names(form, rest);
  }

  /// The newest come first, so that whoever joins sees their own.
  void add_names(Form& form, Rect area) const {
    constexpr float gap = 4;
    const std::vector<proto::room::Member>& members = visit().connection().state().newest;
    const bool is_roomy = !form.overlay.is_small() && members.size() <= 14;
    const float height = is_roomy ? 36 : 24;
    const std::size_t rows = cells_in(area.height, height, gap);
    const std::vector<Rect> cells = grid_in(area.take_top(length_of(rows, height, gap)),
                                            cells_in(area.width, is_roomy ? 170 : 120, gap), rows, gap);
    const std::int64_t count = visit().summary().entrant_count;
    const std::size_t shown = std::min(members.size(), cells.size() - (count > std::ssize(cells) ? 1 : 0));
    for (std::size_t index = 0; index < shown; ++index) {
      const proto::room::Member& member = members[members.size() - 1 - index];
      const bool is_own = visit().entrant() != nullptr && visit().entrant()->id == member.id;
      form.fill(cells[index], height / 2, is_own ? ink::green : ink::text.faded(0.12F));
      add_entrant_name(form, cells[index].grown(-height / 4, 0), member.id, member.name, is_roomy ? 18 : 13,
                       ink::text.faded(member.out ? 0.45F : 1));
    }
    if (const std::int64_t more = count - static_cast<std::int64_t>(shown); more > 0 && shown < cells.size())
      form.write({fmt::format("and {} more", more), cells[shown].centre(), cells[shown].middle(), 13,
                  ink::quiet, Align::centre});
  }

  void add_actions(Form& form, const Rect& area) {
    const RoomConnection& connection = visit().connection();
    const proto::room::Round* round = connection.round();
    const std::int64_t number = round != nullptr ? round->number : 0;
    std::vector<Card::Button> buttons;
    if (visit().is_host() && !connection.is_running(number))
      buttons.push_back({fmt::format("Start round {}", number + 1),
                         visit().summary().entrant_count > 0 ? [this] { visit().start_round(); } : Press()});
    if (visit().entrant() == nullptr && !visit().summary().closed)
      buttons.push_back({"Join", visit().is_joining() || !connection.is_online() ? Press() : [this] {
                           visit().ask_to_join();
                         }});
    if (round != nullptr && buttons.size() < 2)
      buttons.push_back({fmt::format("See round {}", number),
                         [this, latest = *round] { visit().turn_to(page_of_round(visit(), latest)); }});
    const bool chooses_car = visit().entrant() != nullptr && !visit().is_draw();
    if (chooses_car && buttons.size() == 2) buttons.pop_back();
    if (buttons.empty() && !chooses_car)
      buttons.push_back({visit().summary().closed ? "Closed" : "Waiting for the host", {}});
    const std::vector<Rect> cells = row_in(area, buttons.size() + (chooses_car ? 1 : 0));
    if (!buttons.empty()) add_main_button(form, cells[0], buttons[0].text, buttons[0].press);
    if (buttons.size() > 1) add_button(form, cells[1], buttons[1].text, buttons[1].press);
    if (chooses_car) add_car(form, cells.back());
  }

  void add_car(Form& form, const Rect& area) const {
    std::vector<std::string> cars;
    for (const Car& car : destination().edition->rules.cars) cars.push_back(car.id);
    const std::string chosen = app().completed({}).car;
    add_stepper(form, area, chosen,
                [this, cars, chosen](std::int32_t step) { settings().car = stepped(cars, chosen, step); });
    form.name_last_stop("Car");
  }

  void add_footer(Form& form) {
    Rect footer = add_back_button(form);
    const std::size_t count = visit().is_host() ? 3 : 2;
    const std::vector<Rect> cells =
        row_in(footer.take_right(std::min(footer.width, length_of(count, 130))), count);
    add_button(form, cells[0], "Share", [this] { pass_link_on(app(), link_); });
    add_button(form, cells[1], "League", [this] { visit().turn_to(league_page(visit())); });
    if (visit().is_host())
      add_button(form, cells[2], "Options", [this] { visit().turn_to(host_page(visit())); });
  }

  std::string link_;
  std::optional<QrCode> qr_code_;  ///< Empty until the visit has arrived.
};

}  // namespace

std::shared_ptr<MenuScreen> lobby_page(RoomVisit& visit) { return std::make_shared<LobbyPage>(visit); }

}  // namespace marbles::client
