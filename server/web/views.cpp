#include "server/web/views.h"

#include <fmt/core.h>

#include "common/run/editions.h"
#include "proto/api/seed_colours.h"
#include "proto/run_file/player_key.h"
#include "proto/text/text.h"
#include "proto/text/visible_text.h"
#include "server/store/players.h"

namespace marbles::server {
namespace {

/// Only for an older edition, so that everyday links stay short.
std::string_view rules_in_links(const std::string& rules) {
  return rules == newest_edition().id ? std::string_view() : rules;
}

/// Adds a link into the game under `name`, and its twin for the desktop. `link` is what follows marbles://.
void add_game_link(boost::json::object& view, const Call& call, std::string_view name,
                   const std::string& link) {
  // The game in the browser knows the server that it came from. The desktop's is told, and asks its player.
  const std::string desktop_link = link_to("marbles://" + link, {{"server", call.request.origin}});
  view[name] = call.site.has_game() ? "/play/#" + link : desktop_link;
  if (call.site.has_game()) view[fmt::format("desktop_{}", name)] = desktop_link;
}

/// It names even the newest rules, or a link that is passed on would lead to another track after the next.
std::string play_link(const proto::Category& category) {
  return link_to("play", {{"seed", category.seed}, {"car", category.car}, {"rules", category.rules}});
}

}  // namespace

std::string board_link(const proto::Category& category, std::string_view around) {
  return link_to("/board", {{"seed", category.seed},
                            {"car", category.car},
                            {"driver", category.driver},
                            {"rules", rules_in_links(category.rules)},
                            {"around", around}});
}

boost::json::object seed_view(const Call& call, const proto::Category& category) {
  const std::string& seed = category.seed;
  const std::string shown = proto::shown_seed(seed);
  boost::json::object view{{"seed", shown},
                           {"is_long", is_long_heading(shown)},
                           {"theme", proto::colours_of(seed).name},
                           {"board_link", board_link({category.rules, seed, {}, {}})}};
  add_game_link(view, call, "play_link", play_link(category));
  add_game_link(view, call, "watch_link", link_to("watch", {{"seed", seed}, {"rules", category.rules}}));
  return view;
}

boost::json::object entry_view(const Call& call, const BoardEntry& entry) {
  const proto::Result& result = entry.run.result;
  boost::json::object view = seed_view(call, result.category);
  add_game_link(view, call, "ghost_link", link_to(play_link(result.category), {{"ghost", result.id}}));
  add_game_link(view, call, "replay_link", link_to("replay", {{"run", result.id}}));
  view["board_link"] = board_link(result.category, result.player);
  view.insert({{"rank", entry.rank},
               {"id", result.id},
               {"name", result.name},
               {"player", result.player},
               {"short_player", proto::short_player_id(result.player)},
               {"car", result.category.car},
               {"driver", result.category.driver},
               {"metres", result.distance_mm / 1000},
               {"millimetres", fmt::format("{:03}", result.distance_mm % 1000)},
               {"time", minutes_text(result.ticks)},
               {"falls", result.falls},
               {"date", entry.run.submitted_at.substr(0, entry.run.submitted_at.find('T'))}});
  return view;
}

bool is_long_heading(std::string_view text) {
  constexpr std::size_t most_large_characters = 20;
  return proto::code_points(text).size() > most_large_characters;
}

std::vector<std::string> players_meant(const Call& call, const std::string& typed) {
  if (!is_player_id_start(typed)) return {};
  return call.database.read(
      [&](Connection& store) { return players_starting_with(store, typed, PlayerSet::ranked); });
}

std::string minutes_text(std::int64_t ticks) {
  const std::int64_t seconds = ticks / ticks_per_second;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

boost::json::value pager_view(const std::string& link, Paging shown, std::int64_t total) {
  if (shown.offset == 0 && total <= shown.limit) return nullptr;
  const auto from = [&](std::int64_t offset) {
    return link_to(link, {{"limit", shown.limit == Paging{}.limit ? "" : std::to_string(shown.limit)},
                          {"offset", offset > 0 ? std::to_string(offset) : ""}});
  };
  const std::int64_t end = shown.offset + shown.limit;
  return {{"before", shown.offset > 0 ? from(shown.offset - shown.limit) : ""},
          {"after", end < total ? from(end) : ""},
          {"place", fmt::format("{}–{} of {}", shown.offset + 1, std::min(end, total), total)}};
}

}  // namespace marbles::server
