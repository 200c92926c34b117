#include "client/draws/results.h"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value_from.hpp>
#include <fmt/format.h>

#include "client/draws/columns.h"
#include "client/draws/race_plan.h"
#include "client/library/files.h"
#include "common/watch/race_editions.h"
#include "common/watch/standings.h"
#include "proto/run_file/digest.h"
#include "proto/text/csv_cell.h"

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

std::vector<std::string> names_of(const RacePlan& plan, const std::vector<Standing>& people) {
  std::vector<std::string> names;
  names.reserve(people.size());
  for (const Standing& person : people) names.push_back(plan.grid[person.grid].name);
  return names;
}

/// A last column for the CSV, with a number on the best ticket of each person who has one.
struct NumberColumn {
  std::string header;  ///< Empty if the race needs none.
  std::vector<std::optional<std::int64_t>> by_grid;
};

NumberColumn number_column(const RacePlan& plan, const Race& race) {
  NumberColumn column{"", std::vector<std::optional<std::int64_t>>(plan.grid.size())};
  std::int64_t number = 0;
  if (plan.teams > 0) {
    column.header = "team";
    for (const std::vector<Standing>& team : teams_of(plan, race)) {
      ++number;
      for (const Standing& member : team) column.by_grid[member.grid] = number;
    }
  } else if (plan.winners > 1 || plan.last_wins) {
    column.header = "prize";
    for (const Standing& winner : winners_of(plan, race)) column.by_grid[winner.grid] = ++number;
  }
  return column;
}

/// Whether the first of the standings in a file has crossed a finish line.
bool holds_a_finisher(const std::filesystem::path& file) {
  const std::string text = read_file(file, static_cast<std::size_t>(file_size(file)));
  if (has_ending(file, {".csv"})) {
    const std::vector<TableRow> rows = table_of(text, delimiter_of(text), 2).rows;
    const std::optional<std::size_t> column =
        rows.size() == 2 ? column_called("finish_tick", rows[0]) : std::nullopt;
    return column && !rows[1].cell(*column).empty();
  }
  boost::system::error_code not_results;
  const boost::json::value results = boost::json::parse(without_byte_order_mark(text), not_results);
  const boost::json::value* tick = results.find_pointer("/standings/0/finish_tick", not_results);
  return tick != nullptr && !tick->is_null();
}

/// A race that stopped short of its finish line replaces nothing. An endless one replaces another of its
/// kind.
bool may_replace(const std::filesystem::path& file, const RacePlan& plan, const Race& race) {
  if (race.over() || is_stream(file) || !is_regular_file(file) || file_size(file) == 0) return true;
  return !plan.finish_mm && !holds_a_finisher(file);
}

}  // namespace

std::optional<std::string> names_hash(const RacePlan& plan) {
  if (!plan.has_names()) return std::nullopt;
  std::vector<Entrant> sorted = plan.grid;
  std::ranges::sort(sorted);
  std::string text;
  for (const Entrant& entrant : sorted) text += entrant.name + '\n';
  return proto::hex_of(proto::sha256(text));
}

boost::json::object results_json(const RacePlan& plan, const Race& race) {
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
                         {"name", plan.grid[grid].name},
                         {"line", or_null(line_of(plan.grid[grid]))},
                         {"grid", grid},
                         {"distance_mm", distance_mm},
                         {"finish_tick", or_null(finish_tick)}});
  }
  boost::json::array teams;
  for (const std::vector<Standing>& team : teams_of(plan, race))
    teams.push_back(boost::json::value_from(names_of(plan, team)));
  boost::json::object results{{"race_version", compute_race_version(*plan.edition)},
                              {"rules", plan.edition->ranked->id},
                              {"seed", plan.seed},
                              {"names_sha256", or_null(names_hash(plan))},
                              {"finish_mm", or_null(plan.finish_mm)},
                              {"last_wins", plan.last_wins},
                              {"ticks", race.tick()},
                              {"racers", plan.grid.size()},
                              {"on_track", on_track},
                              {"falls", falls},
                              {"respawns", respawns},
                              {"lead_changes", race.lead_changes()},
                              {"state_hash", to_hex(race.state_hash())},
                              {"winners", boost::json::value_from(names_of(plan, winners_of(plan, race)))},
                              {"teams", std::move(teams)},
                              {"standings", std::move(standings)}};
  if (plan.loop) results.insert({{"loop", to_hex(plan.loop->lap.hash)}, {"laps", plan.laps}});
  return results;
}

std::string results_csv(const RacePlan& plan, const Race& race) {
  const NumberColumn last = number_column(plan, race);
  const auto in_last = [&](const std::string& cell) { return last.header.empty() ? "" : ',' + cell; };
  std::string text = fmt::format("{}rank,name,line,grid,distance_mm,finish_tick{}\r\n", proto::csv_start,
                                 in_last(last.header));
  std::size_t rank = 0;
  for (const auto& [grid, distance_mm, finish_tick] : standings_of(race)) {
    const Entrant& entrant = plan.grid[grid];
    text += fmt::format("{},{},{},{},{},{}{}\r\n", ++rank, proto::csv_cell(entrant.name),
                        cell_of(line_of(entrant)), grid, distance_mm, cell_of(finish_tick),
                        in_last(cell_of(last.by_grid[grid])));
  }
  return text;
}

std::string results_text(const RacePlan& plan, const Race& race) {
  std::string text;
  std::size_t number = 0;
  if (plan.teams > 0) {
    for (const std::vector<Standing>& team : teams_of(plan, race))
      text += fmt::format("Team {}: {}\n", ++number, fmt::join(names_of(plan, team), "; "));
  } else {
    for (const std::string& name : names_of(plan, winners_of(plan, race)))
      text += plan.winners == 1 ? fmt::format("Winner: {}\n", name) : fmt::format("{}. {}\n", ++number, name);
  }
  return text;
}

bool is_results_file(const std::filesystem::path& file) { return has_ending(file, {".json", ".csv"}); }

ResultsFile results_file(const std::filesystem::path& wanted, const RacePlan& plan, const Race& race) {
  std::filesystem::path path = wanted;
  if (!may_replace(wanted, plan, race)) path.replace_extension(".unfinished" + wanted.extension().string());
  return {path, has_ending(wanted, {".csv"}) ? results_csv(plan, race)
                                             : boost::json::serialize(results_json(plan, race)) + '\n'};
}

}  // namespace marbles::client
