#include "server/web/views.h"

#include <fmt/core.h>

#include "common/run/editions.h"
#include "proto/api/seed_colours.h"
#include "proto/run_file/player_key.h"
#include "proto/text/visible_text.h"

namespace marbles::server {

std::string_view rules_in_links(const std::string& rules) {
  return rules == newest_edition().id ? std::string_view() : rules;
}

std::string board_link(const proto::Category& category, std::string_view around) {
  return link_to("/board", {{"seed", category.seed},
                            {"car", category.car},
                            {"driver", category.driver},
                            {"rules", rules_in_links(category.rules)},
                            {"around", around}});
}

boost::json::object seed_view(const proto::Category& category, const std::string& origin) {
  const std::string& seed = category.seed;
  const std::string_view rules = rules_in_links(category.rules);
  return {
      {"seed", proto::shown_seed(seed)},
      {"theme", proto::colours_of(seed).name},
      {"board_link", board_link({category.rules, seed, {}, {}})},
      {"play_link", link_to("marbles://play",
                            {{"seed", seed}, {"car", category.car}, {"rules", rules}, {"server", origin}})},
      {"watch_link", link_to("marbles://watch", {{"seed", seed}, {"rules", rules}})}};
}

boost::json::object entry_view(const BoardEntry& entry, const std::string& origin) {
  const proto::Result& result = entry.run.result;
  boost::json::object view = seed_view(result.category, origin);
  const std::string ghost_link = link_to(view.at("play_link").as_string(), {{"ghost", result.id}});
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
               {"date", entry.run.submitted_at.substr(0, entry.run.submitted_at.find('T'))},
               {"ghost_link", ghost_link}});
  return view;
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
  return {{"before", shown.offset > 0 ? from(std::min(shown.offset, total) - shown.limit) : ""},
          {"after", end < total ? from(end) : ""},
          {"place", shown.offset < total
                        ? fmt::format("{}–{} of {}", shown.offset + 1, std::min(end, total), total)
                        : ""}};
}

}  // namespace marbles::server
