#include <boost/algorithm/string/trim.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "client/app/link.h"
#include "client/library/address.h"
#include "client/library/cleaned.h"
#include "client/online/room_address.h"
#include "client/screens/room/room_screen.h"
#include "client/screens/router.h"
#include "client/screens/text_screen.h"
#include "client/ui/card.h"
#include "proto/text/text.h"

namespace marbles::client {
namespace {

using proto::room::Kind;

/// Where a room is opened, joined by its code, or gone back to.
class RoomsScreen : public MenuScreen {
 public:
  RoomsScreen(App& app, const Destination& destination)
      : MenuScreen(app, destination, "rooms"),
        reading_(app.host.storage().run([host = &app.host] { return load_seats(host->data_folder()); })) {}

 private:
  [[nodiscard]] std::string server() const { return server_for_rooms(app(), destination()); }
  [[nodiscard]] Destination place_of(const std::string& at, const std::string& code) const {
    return app().completed({.mode = Mode::room, .server = at, .room = code});
  }

  void update(std::chrono::nanoseconds /*frame*/) override {
    if (reading_.is_done()) app().notices.attempt([&] { seats_ = reading_.take(); });
    if (!opening_.is_done()) return;
    const ApiResult<proto::room::Opened> opened = opening_.take();
    fault_ =
        opened ? "" : "No room could be opened on " + host_of(server()) + ": " + opened.error().detail + ".";
    if (!opened) return;
    const Destination room = place_of(server(), opened->code);
    app().show(room, std::make_shared<RoomScreen>(app(), room, opened->host_token));
  }

  void compose(Form& form) override {
    const bool is_narrow = form.overlay.is_narrow();
    form.need_height(is_narrow ? 440 : 330);
    Rect rest = add_heading(form, "Rooms", server().empty() ? "" : host_of(server()));
    if (server().empty()) {
      add_card(form, rest,
               {{{"No server yet", 26, ink::text, 1},
                 {"A room is kept by a server. Choose one to open a room there. To join a room, its link is "
                  "enough.",
                  15, ink::quiet, 4}},
                {{"Choose a server", [this] { ask_for_server(app()); }, /*is_main=*/true},
                 {"Join by link", [this] { ask_for_code(); }}},
                icon::people});
      add_back_button(form);
      return;
    }
    const float row_height = form.overlay.is_short() ? 122 : 232;
    const Rect kinds = rest.take_top(is_narrow ? 236 : row_height, 12);
    const std::vector<Rect> cells = is_narrow ? column_in(kinds, 2) : row_in(kinds, 2, 12);
    add_kind(form, cells[0], Kind::draw);
    add_kind(form, cells[1], Kind::drive);
    const Rect row = rest.take_top(form.overlay.is_small() ? 42 : 52, 12);
    const std::vector<Rect> ways = row_in(row, 2, 12);
    add_button(form, ways[0], "Join by code", [this] { ask_for_code(); });
    add_button(form, ways[1], title_.empty() ? "Give it a title" : title_, [this] { ask_for_title(); });
    fault_.empty() ? add_seats(form, rest) : add_fault(form, rest);
    add_back_button(form);
  }

  void add_kind(Form& form, const Rect& area, Kind kind) {
    const bool is_draw = kind == Kind::draw;
    const bool is_small = form.overlay.is_small();
    form.fill(area, 18, ink::row);
    Rect rest = area.grown(is_small ? -10 : -18);
    const Press open = [this, kind, is_draw] {
      const char* usual = is_draw ? "Marble draw" : "Marble race";
      opening_ = open_room(http_to(app().host, server()), {kind, title_.empty() ? usual : title_});
    };
    add_button(form, rest.take_bottom(is_small ? 46 : 60, 4).grown(0, -2),
               is_draw ? "Open a draw" : "Open a race", opening_.is_pending() ? Press() : open,
               is_draw ? ink::gold : ink::green);
    const float size = is_small ? 14 : 17;
    if (!is_small)
      add_icon(form, rest.take_top(60, 0), is_draw ? icon::ticket : icon::flag, 56,
               is_draw ? ink::gold : ink::good);
    add_paragraph(form, {is_draw ? "People join from a phone or from chat, and each name gets a marble."
                                 : "Everyone drives the same stage at once, for points or in a knock-out.",
                         rest.centre(), rest.top + size, size, ink::text, Align::centre, rest.width});
  }

  void add_fault(Form& form, const Rect& area) const {
    add_paragraph(form, {fault_, area.centre(), area.top + 12, 14, ink::bad, Align::centre, area.width,
                         ink::dark.faded(0.85F)});
    form.passages.back().role = Element::Role::alert;
  }

  void add_seats(Form& form, Rect rest) {
    for (const RoomSeat& seat : seats_) {
      if (rest.height < finger_size || !seat.bot.empty()) continue;
      add_field(form, rest.take_top(finger_size),
                (seat.host_token.empty() ? "Back to " : "Host ") + seat.code, seat.title,
                [this, seat] { app().go(place_of(seat.server, seat.code)); });
    }
  }

  void ask_for_title() {
    ask(app(), {"title", "What is the room called?", "Whoever has its code sees this.", title_,
                [this](const std::string& typed) {
                  return take_cleaned("The title", proto::clean_text(typed), title_);
                }});
  }

  void ask_for_code() {
    // Going there closes this screen, so the answer must not need it.
    const auto accept = [&game = app(), place = place_of(server(), "")](
                            const std::string& typed) mutable -> std::optional<std::string> {
      if (const std::string link = boost::trim_copy(typed); is_link(link)) return game.open_link(link);
      if (auto fault = take_cleaned("The code", clean_room_code(typed), place.room)) return fault;
      if (place.server.empty()) return "A code needs a server. Paste the room's link instead";
      game.go(place);
      return std::nullopt;
    };
    ask(app(), {"join a room", "Which room?", "Type the code on the host's screen, or paste the room's link.",
                "", accept});
  }

  Task<std::vector<RoomSeat>> reading_;
  std::vector<RoomSeat> seats_;
  Task<ApiResult<proto::room::Opened>> opening_;
  std::string title_;
  std::string fault_;
};

}  // namespace

std::shared_ptr<Screen> rooms_screen(App& app, const Destination& destination) {
  return std::make_shared<RoomsScreen>(app, destination);
}

}  // namespace marbles::client
