#include <span>

#include "client/app/menu_screen.h"
#include "client/app/stages.h"
#include "client/hud/hud.h"
#include "client/hud/medals.h"
#include "client/hud/status_look.h"
#include "client/library/address.h"
#include "client/scene/units.h"
#include "client/screens/router.h"
#include "client/screens/text_screen.h"
#include "client/ui/card.h"
#include "proto/run_file/player_key.h"

namespace marbles::client {
namespace {

struct Page {
  std::vector<BoardEntry> entries;
  std::int64_t total = 0;
  std::int64_t next_offset = 0;
  std::string failure;
};

constexpr std::int64_t entries_around = 3;

/// On the first page, the player and their neighbours take the last rows if the top does not have them.
Task<Page> fetch_page(Http http, BoardRequest request, std::string player) {
  const std::int64_t offset = request.offset;
  const std::int64_t entries_a_page = request.limit;
  Task asking = fetch_board(http, request);
  const ApiResult<Board> board = co_await asking;
  if (!board) co_return Page{{}, 0, 0, board.error().detail};
  Page page{board->entries, board->total, offset + entries_a_page, ""};
  page.entries.resize(std::min(page.entries.size(), static_cast<std::size_t>(entries_a_page)));
  if (offset > 0 || entries_a_page <= entries_around || std::ssize(page.entries) < entries_a_page ||
      std::ranges::count(page.entries, player, &BoardEntry::player) > 0)
    co_return page;

  asking = fetch_board(http, {request.category, 0, entries_around, player, request.is_live});
  const ApiResult<Board> around = co_await asking;
  if (around && std::ssize(around->entries) <= entries_around &&
      std::ranges::count(around->entries, player, &BoardEntry::player) > 0) {
    page.next_offset = entries_a_page - entries_around;
    page.entries.resize(static_cast<std::size_t>(page.next_offset));
    page.entries.insert(page.entries.end(), around->entries.begin(), around->entries.end());
  }
  co_return page;
}

/// Whose runs a board shows.
enum class Shown : std::uint8_t { people, live, bots };

/// Between the top of the board and the entries around the player.
constexpr float break_height = 12;

struct BoardsLayout {
  Rect cars;
  Rect shown;  ///< Unless the screen is narrow, which has that choice in its footer.
  Rect best;   ///< Only on a narrow screen. A wide one has this in its footer.
  Rect list;
  float row_height = 0;
  std::size_t rows = 0;
};

BoardsLayout boards_layout(Form& form, const Destination& place) {
  const bool is_narrow = form.overlay.is_narrow();
  form.need_height(is_narrow ? 440 : 344);
  BoardsLayout layout;
  layout.list = add_heading(form, "Boards", track_name(place.category()));
  layout.cars = layout.list.take_top(finger_size, form.overlay.is_short() ? control_gap : 12);
  if (is_narrow) {
    layout.best = layout.list.take_bottom(60, 0).take_top(52);
  } else {
    layout.shown = layout.cars.take_right(170, 16);
  }
  layout.row_height = is_narrow ? 44 : finger_size;
  layout.rows = cells_in(layout.list.height - break_height - 4, layout.row_height);
  return layout;
}

/// What an entry's row says. `note` is the car on a board of all cars, and otherwise who the player is.
void add_standing(Form& form, const Rect& area, const BoardEntry& entry, Goal goal, const std::string& note,
                  bool is_own) {
  form.fill(area, 12, is_own ? ink::green : ink::row);
  const std::string rank = std::to_string(entry.rank);
  const std::string score = score_text(goal, score_of(goal, entry.distance_mm, entry.time_ms));
  const Ink rank_ink = is_own ? ink::text : ink::of_place(entry.rank);
  form.passages.push_back({area, fmt::format("Rank {}: {}{}, {}, {}", rank, entry.name,
                                             is_own ? " (you)" : "", entry.car, score)});
  if (form.overlay.is_narrow()) {
    std::vector<Rect> lines = column_in(area.grown(-9, -4), 2, 0);
    form.write({rank, lines[0].take_left(text_width(rank, 14)).left, lines[0].middle(), 14, rank_ink});
    form.write({entry.name, lines[0].left, lines[0].middle(), 14, ink::text, Align::left, lines[0].width});
    const float score_width = std::min(text_width(score, 12), lines[1].width - 40);
    form.write({score, lines[1].take_left(score_width, 4).left, lines[1].middle(), 12, ink::text, Align::left,
                score_width});
    // A player's id gives way to a long score.
    if (note == entry.car || text_width(note, 12) <= lines[1].width)
      form.write({note, lines[1].right(), lines[1].middle(), 12, ink::text, Align::right, lines[1].width});
    return;
  }
  Rect rest = area.grown(-12, 0);
  const Rect ranks = rest.take_left(form.overlay.is_short() ? 36 : 56, 14);
  const Rect scores = rest.take_right(118, 4);
  const Rect notes = rest.take_right(74);
  form.write(shrunk_to_fit({rank, ranks.right(), area.middle(), 16, rank_ink, Align::right, ranks.width}));
  form.write({entry.name, rest.left, area.middle(), 16, ink::text, Align::left, rest.width});
  const bool has_badge = note == entry.car;
  if (has_badge)
    add_badge(form.overlay, form.left + notes.left + 8, form.top + area.middle(), 8, livery_of(entry.car));
  const float indent = has_badge ? 22 : 0;
  form.write({note, notes.left + indent, area.middle(), 12, is_own ? ink::text : ink::quiet, Align::left,
              notes.width - indent});
  form.write({score, scores.right(), area.middle(), 16, ink::text, Align::right, scores.width});
}

/// The server's board for a seed or a stage, in one car or in all: its top, and the entries around the
/// player.
class BoardsScreen : public MenuScreen {
 public:
  BoardsScreen(App& app, const Destination& destination) : MenuScreen(app, destination, "boards") {}

  [[nodiscard]] std::string title() const override {
    return MenuScreen::title() +
           (page_ && page_->failure.empty() ? fmt::format(", {} on it", page_->total) : "");
  }

 private:
  void update(std::chrono::nanoseconds /*frame*/) override {
    Form form = blank_form();
    const std::size_t rows = boards_layout(form, destination()).rows;
    if (std::exchange(rows_, rows) != rows) start_from_the_top();
    if (server_ != settings().server) {
      page_.reset();
      fetch();
    }
    if (coming_.is_done()) page_ = coming_.take();
  }

  void compose(Form& form) override {
    const BoardsLayout layout = boards_layout(form, destination());
    const bool is_narrow = form.overlay.is_narrow();
    add_cars(form, layout.cars);
    if (!is_narrow) add_shown(form, layout.shown);
    Rect footer = add_back_button(form);
    form.turn_page = [this](std::int32_t step) {
      if (coming_.is_pending() || !page_ ||
          (step > 0 ? page_->next_offset >= page_->total : offsets_.size() == 1))
        return;
      step > 0 ? offsets_.push_back(page_->next_offset) : offsets_.pop_back();
      fetch();
    };
    add_pager(form, footer, std::ssize(offsets_), page_ && page_->next_offset < page_->total);
    if (is_narrow) add_shown(form, footer);
    add_best(form, is_narrow ? layout.best : footer.grown(0, 4).moved(0, 1));
    if (!page_ || page_->entries.empty()) {
      Card card = announcement();
      card.icon = icon::podium;
      add_card(form, layout.list, card);
      return;
    }
    Rect rest = layout.list;
    float gap = break_height;
    std::int64_t last_rank = offsets_.back();
    for (const BoardEntry& entry :
         std::span(page_->entries).first(std::min(page_->entries.size(), layout.rows))) {
      if (std::exchange(last_rank, entry.rank) != entry.rank - 1) rest.take_top(std::exchange(gap, 0), 0);
      add_entry(form, entry, rest.take_top(layout.row_height));
    }
  }

  Task<> read_runs() override {
    Task finding = app().runs.best(destination().category());
    const std::optional<proto::Result> best = co_await finding;
    std::vector<KeptRun> runs;
    if (best) {
      Task reading = app().runs.list({.id_start = best->id});
      runs = co_await reading;
    }
    // The page may have been fetched before the run arrived.
    const bool was_unranked = !best_ || best_->status.kind != Status::Kind::verified;
    best_ = runs.empty() ? std::nullopt : std::optional(runs.front());
    if (was_unranked && best_ && best_->status.kind == Status::Kind::verified) fetch();
  }

  void fetch() {
    proto::Category category = destination().category();
    if (shown_ == Shown::bots) category.driver = proto::bot_driver;
    if (all_cars_) category.car.clear();
    server_ = settings().server;
    coming_ = {};
    if (settings().server.empty()) return;
    coming_ =
        fetch_page(http_to(app().host, settings().server),
                   {category, offsets_.back(), static_cast<std::int64_t>(rows_), "", shown_ == Shown::live},
                   app().runs.key().player_id());
  }

  void start_from_the_top() {
    offsets_ = {0};
    server_.reset();
  }

  void add_cars(Form& form, const Rect& area) {
    std::vector<std::string> tabs;
    for (const Car& car : destination().edition->rules.cars) tabs.push_back(car.id);
    const auto own_car = static_cast<std::size_t>(std::ranges::find(tabs, destination().car) - tabs.begin());
    tabs.emplace_back(area.width < 480 ? "all" : "all cars");
    add_tabs(form, area, "Car", tabs, all_cars_ ? tabs.size() - 1 : own_car, [this, tabs](std::size_t tab) {
      all_cars_ = tab == tabs.size() - 1;
      if (!all_cars_) choose_car(tabs[tab]);
      start_from_the_top();
    });
  }

  void add_shown(Form& form, const Rect& area) {
    constexpr std::array names{"People", "Live only", "Bots only"};
    add_stepper(form, area, names.at(static_cast<std::size_t>(shown_)), [this](std::int32_t step) {
      shown_ = stepped(std::array{Shown::people, Shown::live, Shown::bots}, shown_, step);
      start_from_the_top();
    });
    form.name_last_stop("Whose runs");
  }

  void add_entry(Form& form, const BoardEntry& entry, Rect row) {
    const std::string id = entry.run_id;
    const float gap = form.overlay.is_narrow() ? 4 : control_gap;
    const float button_width = form.overlay.is_narrow() ? 63.F : std::min(row.width * 0.116F, 88.F);
    Rect buttons = row.take_right(length_of(2, button_width, gap) + gap + finger_size, gap);
    buttons.height -= form.overlay.is_narrow() ? 4.F : 2.F;  // Their shadows make up for it.
    const bool is_own = entry.player == app().runs.key().player_id();
    const std::string who = is_own ? "you" : proto::short_player_id(entry.player);
    add_standing(form, row, entry, destination().goal, all_cars_ ? entry.car : who, is_own);

    const std::string whose = fmt::format("{}, rank {}", entry.name, entry.rank);
    add_button(form, buttons.take_left(button_width, gap), "Watch", [this, id] { go(Mode::replay, {id}); });
    form.name_last_stop("Watch " + whose);
    const bool is_marked = std::ranges::count(marked_, id) > 0;
    std::vector<std::string> ghosts = marked_;
    if (!is_marked) ghosts.push_back(id);
    add_button(form, buttons.take_left(button_width, gap), ghosts.size() > 1 ? "Race all" : "Race",
               [this, ghosts] { go(Mode::play, ghosts); });
    form.name_last_stop("Race " + whose + (ghosts.size() > 1 ? ", and those selected" : ""));
    const Press mark = [this, id] {
      if (std::erase(marked_, id) == 0) marked_.push_back(id);
      app().notices.tell(count_text(std::ssize(marked_), "ghost") + " will join whichever you race");
    };
    add_button(form, buttons, is_marked ? "✓" : "+",
               is_marked || marked_.size() + 1 < most_ghosts ? mark : Press());
    form.name_last_stop("Select " + whose);
    form.stops.back().role = Element::Role::toggle;
    form.stops.back().value = is_marked ? "on" : "off";
  }

  /// Why there are no entries.
  Card announcement() {
    const auto heading = [](const char* text) { return Card::Text{text, 26, ink::text, 1}; };
    const std::string own_server = app().host.traits().server;
    if (settings().server.empty() && !own_server.empty()) {
      return {
          {heading("No server yet"),
           {"Join " + host_of(own_server) +
                " to see its boards. Your name and your new bests become public there.",
            15, ink::quiet, 4}},
          {{"Join the server", [this, own_server] { settings().server = own_server; }, /*is_main=*/true}}};
    }
    if (settings().server.empty()) {
      return {
          {heading("No server yet"),
           {"Boards are kept by a server, which checks every run. Your bests wait here until you choose one.",
            15, ink::quiet, 4}},
          {{"Choose a server", [this] { ask_for_server(app()); }, /*is_main=*/true}}};
    }
    if (!page_) return {{heading("Loading…")}};
    if (!page_->failure.empty())
      return {{heading("The board is out of reach"), {page_->failure}},
              {{"Try again", [this] { server_.reset(); }, /*is_main=*/true}}};
    if (shown_ == Shown::live)
      return {{heading("Nobody yet"), {"A live run is one that was driven in a room."}}};
    return {{heading("Nobody yet"),
             {fmt::format("The first run {} takes the record.", all_cars_ ? "here" : "in this car")}}};
  }

  void add_best(Form& form, const Rect& area) const {
    if (!best_ || shown_ != Shown::people) return;
    form.fill(area, 12, ink::row);
    const Rect inside = area.grown(-10, 0);
    Label status{text_of(best_->status),     inside.left, 0,           12,
                 ink_of(best_->status.kind), Align::left, inside.width};
    Rect lines =
        inside.centred(inside.width, 16 + paragraph_height(status.text, status.size, inside.width, 2));
    form.write({fmt::format("Your best{}: {}", all_cars_ ? " in " + destination().car : "",
                            score_text(best_->entry.result)),
                inside.left, lines.take_top(17, 0).middle(), 13, ink::text, Align::left, inside.width});
    status.middle = lines.top + 7;
    add_paragraph(form, status, 2);
  }

  std::optional<std::string> server_;  ///< That was last asked.
  bool all_cars_ = false;
  Shown shown_ = Shown::people;
  std::size_t rows_ = 0;                  ///< On a page.
  std::vector<std::int64_t> offsets_{0};  ///< Of the pages turned so far.
  std::optional<Page> page_;
  Task<Page> coming_;
  std::optional<KeptRun> best_;
  std::vector<std::string> marked_;  ///< Runs to race together.
};

}  // namespace

std::shared_ptr<Screen> boards_screen(App& app, const Destination& destination) {
  return std::make_shared<BoardsScreen>(app, destination);
}

}  // namespace marbles::client
