#include "client/menus/boards_screen.h"

#include <boost/json/value.hpp>

#include "client/game/status_look.h"
#include "client/menus/questions.h"
#include "client/scene/units.h"
#include "proto/player_key.h"
#include "proto/visible_text.h"

namespace marbles::client {
namespace {

constexpr std::int64_t entries_a_page = 8;
constexpr std::int64_t entries_around = 3;

/// On the first page, the player and their neighbours take the last rows if the top does not have them.
BoardsScreen::Page fetch_page(const Http& http, const proto::Category& category, std::int64_t offset,
                              const std::string& player) {
  BoardsScreen::Page page;
  const auto entries_of = [&](const BoardRequest& request) {
    const Verdict board = fetch_board(http, request);
    if (board.outcome != Outcome::accepted) {
      page.failure = text_in(board.answer, "detail");
      return std::vector<boost::json::value>();
    }
    page.total = number_in(board.answer, "total");
    const boost::json::array& all = board.answer.at("entries").as_array();
    return std::vector<boost::json::value>(all.begin(),
                                           all.begin() + std::min(std::ssize(all), request.limit));
  };
  const auto is_own = [&](const boost::json::value& entry) { return text_in(entry, "player") == player; };
  page.entries = entries_of({category, offset, entries_a_page});
  page.next_offset = offset + entries_a_page;
  if (offset > 0 || std::ssize(page.entries) < entries_a_page || std::ranges::any_of(page.entries, is_own))
    return page;
  if (const auto around = entries_of({category, 0, entries_around, player});
      std::ranges::any_of(around, is_own)) {
    page.next_offset = entries_a_page - entries_around;
    page.entries.resize(static_cast<std::size_t>(page.next_offset));
    page.entries.insert(page.entries.end(), around.begin(), around.end());
  }
  return page;
}

}  // namespace

void BoardsScreen::fetch() {
  proto::Category category = place().category();
  if (bots_) category.driver = proto::bot_driver;
  server_ = settings().server;
  coming_ = {};
  if (settings().server.empty()) return;
  coming_ = game().errands.start([server = settings().server, category, offset = offsets_.back(),
                                  player = game().keeper.key().player_id()](const std::stop_token& stop) {
    return fetch_page(http_to(server, stop), category, offset, player);
  });
}

void BoardsScreen::advance(std::chrono::nanoseconds /*frame*/) {
  if (server_ != settings().server) {
    page_.reset();
    fetch();
  }
  if (coming_.is_done()) page_ = coming_.take();
}

std::string BoardsScreen::title() const {
  return MenuScreen::title() +
         (page_ && page_->failure.empty() ? fmt::format(", {} on it", page_->total) : "");
}

void BoardsScreen::read_runs() {
  const bool was_waiting = best_ && best_->status.kind == Status::Kind::waiting;
  best_.reset();
  if (const std::optional<proto::Result> best = game().keeper.best(place().category())) {
    for (const KeptRun& run : game().keeper.runs({.id_start = best->id})) best_ = run;
  }
  if (was_waiting && best_ && best_->status.kind == Status::Kind::verified) fetch();
}

void BoardsScreen::add_filters(Form& form) {
  std::vector<std::string> cars;
  for (const Car& car : place().edition->rules.cars) cars.push_back(car.id);
  const auto from_the_top = [this] {
    offsets_ = {0};
    server_.reset();
  };
  add_tabs(form, {0, 58, 540, 38}, cars,
           static_cast<std::size_t>(std::ranges::find(cars, place().car) - cars.begin()),
           [=, this](std::size_t tab) {
             choose_car(cars[tab]);
             from_the_top();
           });
  add_switch(form, {570, 58, 190, 36}, "Bots only", bots_, [=, this] {
    bots_ = !bots_;
    from_the_top();
  });
}

void BoardsScreen::add_entry(Form& form, const boost::json::value& entry, float top) {
  const std::string id = text_in(entry, "run_id");
  const std::string player = text_in(entry, "player");
  const bool is_own = player == game().keeper.key().player_id();
  const Rect row{0, top, 520, 40};
  form.fill(row, 12, is_own ? Ink{0x14784C, 0.9F} : ink::panel.faded(1.3F));
  form.write({std::to_string(number_in(entry, "rank")), 70, row.middle(), 16,
              number_in(entry, "rank") == 1 ? ink::gold : ink::quiet, Align::right, 66});
  form.write({text_in(entry, "name"), 84, row.middle(), 16, ink::text, Align::left, 216});
  form.write(
      {is_own ? "you" : proto::short_player_id(player), 310, row.middle(), 12, ink::quiet, Align::left, 76});
  form.write({metres_text(number_in(entry, "distance_mm")), row.right() - 14, row.middle(), 16, ink::text,
              Align::right, 120});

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
    game().notices.tell(count_text(std::ssize(marked_), "ghost") + " will join whichever you race");
  };
  add_button(form, {720, top, 40, 38}, is_marked ? "✓" : "+",
             is_marked || marked_.size() + 1 < most_ghosts ? mark : Press());
}

void BoardsScreen::add_remarks(Form& form) {
  constexpr float centre = Form::width / 2;
  const auto announce = [&](const char* heading, const std::string& remark) {
    form.fill({0, 170, Form::width, 230}, 20, ink::panel.faded(1.3F));
    form.write({heading, centre, 220, 26, ink::text, Align::centre});
    add_paragraph(form, {remark, centre, 262, 15, ink::quiet, Align::centre, 700});
  };
  constexpr Rect remedy{centre - 120, 330, 240, 44};
  if (settings().server.empty()) {
    announce(
        "You are offline",
        "Boards are kept by a server, which checks every run. Your bests wait here until you choose one.");
    add_button(form, remedy, "Choose a server", [this] { ask_for_server(game()); });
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

void BoardsScreen::compose(Form& form) {
  add_heading(form, "Boards", proto::shown_seed(place().seed));
  add_filters(form);
  add_back_button(form);
  form.turn_page = [this](std::int32_t step) {
    if (coming_.is_pending() || !page_ ||
        (step > 0 ? page_->next_offset >= page_->total : offsets_.size() == 1))
      return;
    step > 0 ? offsets_.push_back(page_->next_offset) : offsets_.pop_back();
    fetch();
  };
  add_pager(form, std::ssize(offsets_), page_ && page_->next_offset < page_->total);
  add_remarks(form);
  if (!page_) return;
  float top = 110;
  float gap = 16;  // Between the top and the player.
  std::int64_t last_rank = offsets_.back();
  for (const boost::json::value& entry : page_->entries) {
    const std::int64_t rank = number_in(entry, "rank");
    if (std::exchange(last_rank, rank) != rank - 1) top += std::exchange(gap, 0);
    add_entry(form, entry, std::exchange(top, top + 47));
  }
}

}  // namespace marbles::client
