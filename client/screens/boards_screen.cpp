#include "client/app/menu_screen.h"
#include "client/hud/status_look.h"
#include "client/scene/units.h"
#include "client/screens/router.h"
#include "client/screens/text_screen.h"
#include "proto/run_file/player_key.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

struct Page {
  std::vector<BoardEntry> entries;
  std::int64_t total = 0;
  std::int64_t next_offset = 0;
  std::string failure;
};

constexpr std::int64_t entries_a_page = 8;
constexpr std::int64_t entries_around = 3;

/// On the first page, the player and their neighbours take the last rows if the top does not have them.
Task<Page> fetch_page(Http http, proto::Category category, std::int64_t offset, std::string player) {
  Task asking = fetch_board(http, {category, offset, entries_a_page});
  const ApiResult<Board> board = co_await asking;
  if (!board) co_return Page{{}, 0, 0, board.error().detail};
  Page page{board->entries, board->total, offset + entries_a_page, ""};
  page.entries.resize(std::min<std::size_t>(page.entries.size(), entries_a_page));
  if (offset > 0 || std::ssize(page.entries) < entries_a_page ||
      std::ranges::count(page.entries, player, &BoardEntry::player) > 0)
    co_return page;

  asking = fetch_board(http, {category, 0, entries_around, player});
  const ApiResult<Board> around = co_await asking;
  if (around && std::ssize(around->entries) <= entries_around &&
      std::ranges::count(around->entries, player, &BoardEntry::player) > 0) {
    page.next_offset = entries_a_page - entries_around;
    page.entries.resize(static_cast<std::size_t>(page.next_offset));
    page.entries.insert(page.entries.end(), around->entries.begin(), around->entries.end());
  }
  co_return page;
}

/// The server's board for a seed and a car: its top, and the entries around the player.
class BoardsScreen : public MenuScreen {
 public:
  BoardsScreen(App& app, const Destination& destination) : MenuScreen(app, destination, "boards") {}

  [[nodiscard]] std::string title() const override {
    return MenuScreen::title() +
           (page_ && page_->failure.empty() ? fmt::format(", {} on it", page_->total) : "");
  }

 private:
  void update(std::chrono::nanoseconds /*frame*/) override {
    if (server_ != settings().server) {
      page_.reset();
      fetch();
    }
    if (coming_.is_done()) page_ = coming_.take();
  }

  void compose(Form& form) override {
    add_heading(form, "Boards", proto::shown_seed(destination().seed));
    add_filters(form);
    Rect footer = add_back_button(form);
    form.turn_page = [this](std::int32_t step) {
      if (coming_.is_pending() || !page_ ||
          (step > 0 ? page_->next_offset >= page_->total : offsets_.size() == 1))
        return;
      step > 0 ? offsets_.push_back(page_->next_offset) : offsets_.pop_back();
      fetch();
    };
    add_pager(form, footer, std::ssize(offsets_), page_ && page_->next_offset < page_->total);
    add_remarks(form);
    if (!page_) return;
    float top = 110;
    float gap = 16;  // Between the top and the player.
    std::int64_t last_rank = offsets_.back();
    for (const BoardEntry& entry : page_->entries) {
      const std::int64_t rank = entry.rank;
      if (std::exchange(last_rank, rank) != rank - 1) top += std::exchange(gap, 0);
      add_entry(form, entry, std::exchange(top, top + 47));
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
    if (bots_) category.driver = proto::bot_driver;
    server_ = settings().server;
    coming_ = {};
    if (settings().server.empty()) return;
    coming_ = fetch_page(http_to(app().host, settings().server), category, offsets_.back(),
                         app().runs.key().player_id());
  }

  void add_filters(Form& form) {
    std::vector<std::string> cars;
    for (const Car& car : destination().edition->rules.cars) cars.push_back(car.id);
    const auto from_the_top = [this] {
      offsets_ = {0};
      server_.reset();
    };
    add_tabs(form, {0, 58, 540, 38}, "Car", cars,
             static_cast<std::size_t>(std::ranges::find(cars, destination().car) - cars.begin()),
             [=, this](std::size_t tab) {
               choose_car(cars[tab]);
               from_the_top();
             });
    add_switch(form, {570, 58, 190, 36}, "Bots only", bots_, [=, this] {
      bots_ = !bots_;
      from_the_top();
    });
  }

  void add_entry(Form& form, const BoardEntry& entry, float top) {
    const std::string id = entry.run_id;
    const std::string player = entry.player;
    const bool is_own = player == app().runs.key().player_id();
    const Rect row{0, top, 520, 40};
    form.fill(row, 12, is_own ? Ink{0x14784C, 0.9F} : ink::panel.faded(1.3F));
    form.write({std::to_string(entry.rank), 70, row.middle(), 16, entry.rank == 1 ? ink::gold : ink::quiet,
                Align::right, 66});
    form.write({entry.name, 84, row.middle(), 16, ink::text, Align::left, 216});
    form.write({is_own ? "you" : proto::short_player_id(player), 310, row.middle(), 12, ink::quiet,
                Align::left, 76});
    form.write(
        {metres_text(entry.distance_mm), row.right() - 14, row.middle(), 16, ink::text, Align::right, 120});

    const bool is_marked = std::ranges::count(marked_, id) > 0;
    add_button(form, {528, top, 88, 38}, "Watch", [this, id] { go(Mode::replay, {id}); });
    add_button(form, {624, top, 88, 38}, marked_.size() > (is_marked ? 1 : 0) ? "Race all" : "Race",
               [this, id, is_marked] {
                 std::vector<std::string> ghosts = marked_;
                 if (!is_marked) ghosts.push_back(id);
                 go(Mode::play, ghosts);
               });
    const Press mark = [this, id] {
      if (std::erase(marked_, id) == 0) marked_.push_back(id);
      app().notices.tell(count_text(std::ssize(marked_), "ghost") + " will join whichever you race");
    };
    add_button(form, {720, top, 40, 38}, is_marked ? "✓" : "+",
               is_marked || marked_.size() + 1 < most_ghosts ? mark : Press());
  }

  void add_remarks(Form& form) {
    const float centre = form.width / 2;
    const auto announce = [&](const char* heading, const std::string& remark) {
      form.fill({0, 170, form.width, 230}, 20, ink::panel.faded(1.3F));
      form.write({heading, centre, 220, 26, ink::text, Align::centre});
      add_paragraph(form, {remark, centre, 262, 15, ink::quiet, Align::centre, 700});
    };
    const Rect remedy{centre - 120, 330, 240, 44};
    if (settings().server.empty()) {
      announce(
          "You are offline",
          "Boards are kept by a server, which checks every run. Your bests wait here until you choose one.");
      add_button(form, remedy, "Choose a server", [this] { ask_for_server(app()); });
    } else if (!page_) {
      announce("Loading…", "");
    } else if (page_->entries.empty() && !page_->failure.empty()) {
      announce("The board is out of reach", page_->failure);
      add_button(form, remedy, "Try again", [this] { server_.reset(); });
    } else if (page_->entries.empty()) {
      announce("Nobody yet", "The first run in this car takes the record.");
    }
    if (!best_ || bots_) return;
    form.fill({126, 506, 462, 56}, 12, ink::panel.faded(1.3F));
    form.write({"Your best: " + metres_text(best_->entry.result.distance_mm), 134, 520, 14, ink::text});
    add_paragraph(form, {text_of(best_->status), 134, 538, 12, ink_of(best_->status.kind), Align::left, 446},
                  2);
  }

  std::optional<std::string> server_;  ///< That was last asked.
  bool bots_ = false;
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
