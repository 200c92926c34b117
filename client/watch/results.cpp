#include "client/watch/results.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

#include "client/watch/winners.h"
#include "common/watch/race_version.h"
#include "common/watch/standings.h"
#include "proto/digest.h"
#include "proto/text.h"

namespace marbles::client {
namespace {

template <typename Value>
boost::json::value or_null(const std::optional<Value>& value) {
  return value ? boost::json::value(*value) : nullptr;
}

std::optional<std::int64_t> line_of(const Entrant& entrant) {
  return entrant.line > 0 ? std::optional<std::int64_t>(entrant.line) : std::nullopt;
}

std::string cell_of(std::optional<std::int64_t> number) { return number ? std::to_string(*number) : ""; }

std::string cell_of(const std::string& name) {
  const bool is_formula = std::u32string_view(U"=+-@＝＋－＠").find(proto::code_points(name).front()) !=
                          std::u32string_view::npos;
  const std::string text = is_formula ? '\'' + name : name;
  // Some spreadsheets part cells at a semicolon too.
  return text.find_first_of(",;\"") == std::string::npos
             ? text
             : '"' + boost::replace_all_copy(text, "\"", "\"\"") + '"';
}

}  // namespace

std::optional<std::string> names_hash(const Event& event) {
  if (!event.has_names()) return std::nullopt;
  std::vector<Entrant> sorted = event.grid;
  std::ranges::sort(sorted);
  std::string text;
  for (const Entrant& entrant : sorted) text += entrant.name + '\n';
  return proto::hex_of(proto::sha256(text));
}

boost::json::object results_json(const Event& event, const Race& race) {
  std::int64_t on_track = 0;
  std::int64_t falls = 0;
  std::int64_t respawns = 0;
  for (const Racer& racer : race.racers()) {
    on_track += racer.respawn_in == 0 && !racer.out ? 1 : 0;
    falls += racer.falls;
    respawns += racer.respawns;
  }
  boost::json::array standings;
  for (const auto& [grid, distance_mm, finish_tick] : standings_of(race)) {
    standings.push_back({{"rank", standings.size() + 1},
                         {"name", event.grid[grid].name},
                         {"line", or_null(line_of(event.grid[grid]))},
                         {"grid", grid},
                         {"distance_mm", distance_mm},
                         {"finish_tick", or_null(finish_tick)}});
  }
  boost::json::array winners;
  for (const Standing& winner : winners_of(event, race)) winners.emplace_back(event.grid[winner.grid].name);
  return {{"race_version", compute_race_version(*event.edition)},
          {"rules", event.edition->id},
          {"seed", event.seed},
          {"names_sha256", or_null(names_hash(event))},
          {"finish_mm", or_null(event.finish_mm)},
          {"ticks", race.tick()},
          {"racers", event.grid.size()},
          {"on_track", on_track},
          {"falls", falls},
          {"respawns", respawns},
          {"lead_changes", race.lead_changes()},
          {"state_hash", to_hex(race.state_hash())},
          {"winners", std::move(winners)},
          {"standings", std::move(standings)}};
}

std::string results_csv(const Event& event, const Race& race) {
  const bool numbers_prizes = event.winners > 1;
  std::vector<std::optional<std::int64_t>> prizes(event.grid.size());
  for (std::int64_t prize = 0; const Standing& winner : winners_of(event, race))
    prizes[winner.grid] = ++prize;

  // Without the byte order mark, Excel reads the file in the system's old code page.
  std::string text =
      fmt::format("\uFEFFrank,name,line,grid,distance_mm,finish_tick{}\r\n", numbers_prizes ? ",prize" : "");
  std::size_t rank = 0;
  for (const auto& [grid, distance_mm, finish_tick] : standings_of(race)) {
    const Entrant& entrant = event.grid[grid];
    text +=
        fmt::format("{},{},{},{},{},{}{}\r\n", ++rank, cell_of(entrant.name), cell_of(line_of(entrant)), grid,
                    distance_mm, cell_of(finish_tick), numbers_prizes ? ',' + cell_of(prizes[grid]) : "");
  }
  return text;
}

}  // namespace marbles::client
