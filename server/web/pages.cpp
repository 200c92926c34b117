#include "server/web/pages.h"

#include "proto/api/daily_seed.h"
#include "proto/run_file/run_file.h"
#include "proto/text/visible_text.h"
#include "server/api/boards.h"
#include "server/api/parameters.h"
#include "server/api/runs.h"
#include "server/embedded/embedded.h"
#include "server/web/html.h"
#include "server/web/speed_chart.h"
#include "server/web/track_map.h"
#include "server/web/views.h"

namespace marbles::server {
namespace {

/// People and bots are never shown together. Unless one kind is asked for, it is people if there are any.
BoardPage read_one_kind(Connection& store, BoardQuery& query) {
  std::string& driver = query.category.driver;
  if (driver.empty()) {
    const auto has = [&](std::string_view kind) {
      driver = kind;
      return read_board(store, {query.category, {.limit = 1}}).total > 0;
    };
    const bool only_bots = !has(proto::human_driver) && has(proto::bot_driver);
    driver = only_bots ? proto::bot_driver : proto::human_driver;
  }
  return read_board(store, query);
}

boost::json::array entry_views(const Call& call, const BoardPage& page, std::string_view marked_player = {}) {
  boost::json::array views;
  for (const BoardEntry& entry : page.entries) {
    boost::json::object view = entry_view(entry, call.request.origin);
    view["is_marked"] = entry.run.result.player == marked_player;
    views.emplace_back(std::move(view));
  }
  return views;
}

/// Afterwards `query` names the kind of driver that is shown.
boost::json::object board_view(const Call& call, BoardQuery& query) {
  const BoardPage page = call.database.read([&](Connection& store) { return read_one_kind(store, query); });
  const proto::Category& category = query.category;
  if (!page.entries.empty()) query.paging.offset = page.entries.front().rank - 1;
  boost::json::object view = seed_view(category, call.request.origin);
  view["total"] = page.total;
  view["entries"] = entry_views(call, page, query.around);
  view["has_entries"] = !page.entries.empty();
  view["shows_bots"] = category.driver == proto::bot_driver;
  view["pager"] = pager_view(board_link(category), query.paging, page.total);
  view["map"] = track_map(call.courses.opening(*find_edition(category.rules), category.seed), page.entries);
  return view;
}

boost::json::object tab_view(const proto::Category& shown, std::string proto::Category::* field,
                             std::string_view value, std::string_view label) {
  proto::Category other = shown;
  other.*field = value;
  return {{"label", label}, {"value", value}, {"link", board_link(other)}, {"is_current", other == shown}};
}

boost::json::object shelf_view(const Call& call, std::string_view heading, SeedOrder order) {
  constexpr Paging shelf{.limit = 6};
  const Edition& edition = newest_edition();
  boost::json::array cards;
  for (const SeedSummary& summary :
       call.database.read([&](Connection& store) { return read_seeds(store, edition.id, order, shelf); })) {
    boost::json::object card = seed_view({edition.id, summary.seed, {}, {}}, call.request.origin);
    card["count"] = summary.entries;
    card["is_one"] = summary.entries == 1;
    card["map"] = track_thumbnail(call.courses.opening(edition, summary.seed));
    cards.emplace_back(std::move(card));
  }
  return {{"heading", heading}, {"has_cards", !cards.empty()}, {"cards", std::move(cards)}};
}

Answer run_page(const Call& call, const StoredRun& run, const std::string& file) {
  const proto::Category& category = run.result.category;
  std::vector<Moment> moments;
  const auto replayed = proto::verify_run(
      file, {.course = std::bind_front(&CourseCache::opening, &call.courses),
             .before_step = [&](const Run& played, Input) { moments.push_back(moment_of(played)); }});
  if (!replayed) return tl::unexpected(replayed.error());

  const BoardStanding standing =
      call.database.read([&](Connection& store) { return standing_of(store, run); });
  const BoardEntry entry{standing.personal_best ? standing.rank : 0, run};
  boost::json::object view = entry_view(entry, call.request.origin);
  view["title"] = run.result.name + " on " + proto::shown_seed(category.seed);
  view["is_best"] = standing.personal_best;
  view["chart"] = speed_chart(moments);
  view["map"] = track_map(call.courses.opening(*find_edition(category.rules), category.seed), {&entry, 1});
  return html_page(call.site, "run.html", view);
}

}  // namespace

Answer get_home_page(const Call& call) {
  BoardQuery today{{newest_edition().id, proto::daily_seed(), {}, {}}, {.limit = 5}};
  boost::json::object view = board_view(call, today);
  view["shelves"] = {shelf_view(call, "Played just now", SeedOrder::recent),
                     shelf_view(call, "Most played", SeedOrder::most_played)};
  return html_page(call.site, "home.html", view);
}

Answer get_board_page(const Call& call) {
  return read_board_query(call).map([&](BoardQuery query) {
    boost::json::object view = board_view(call, query);
    const proto::Category& shown = query.category;
    boost::json::array cars;
    cars.emplace_back(tab_view(shown, &proto::Category::car, "", "all cars"));
    for (const Car& car : find_edition(shown.rules)->rules.cars)
      cars.emplace_back(tab_view(shown, &proto::Category::car, car.id, car.id));
    view["car_tabs"] = std::move(cars);
    view["driver_tabs"] = {tab_view(shown, &proto::Category::driver, proto::human_driver, "people"),
                           tab_view(shown, &proto::Category::driver, proto::bot_driver, "bots")};
    view["title"] = proto::shown_seed(shown.seed);
    return html_page(call.site, "board.html", view);
  });
}

Answer get_run_page(const Call& call) {
  return look_up_run(call).and_then([&](const StoredRun& run) {
    return look_up_run_file(call).and_then(
        [&](const std::string& file) { return run_page(call, run, file); });
  });
}

Answer get_player_page(const Call& call) {
  return look_up_player(call).and_then([&](const BoardPage& page) -> Answer {
    if (page.entries.empty()) return proto::refuse(proto::code::not_found, "this player has no entries here");
    // A player has no name but those on their runs, so the newest stands for them.
    boost::json::object view = entry_view(page.entries.front(), call.request.origin);
    view["title"] = page.entries.front().run.result.name;
    view["total"] = page.total;
    view["entries"] = entry_views(call, page);
    view["pager"] = pager_view(link_to("/players/" + call.id, {{"rules", given(call, "rules")}}),
                               read_paging(call).value(), page.total);
    return html_page(call.site, "player.html", view);
  });
}

Answer get_asset(const Call& call) {
  if (call.id == "icon.svg") return Response{200, "image/svg+xml", std::string(embedded(call.id))};
  if (call.id == "page.css" || call.id == "drawings.css")
    return Response{200, "text/css; charset=utf-8", std::string(embedded(call.id))};
  return proto::refuse(proto::code::not_found, "there is no such asset");
}

Response as_error_page(const Site& site, const Response& problem, const proto::Refusal& refusal) {
  Response page = html_page(site, "error.html", {{"title", problem.status}, {"detail", refusal.detail}});
  page.status = problem.status;
  page.code = problem.code;
  page.headers.insert(page.headers.end(), problem.headers.begin(), problem.headers.end());
  return page;
}

}  // namespace marbles::server
