#include "client/watch/results_file.h"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "client/library/files.h"
#include "client/watch/columns.h"
#include "client/watch/results.h"

namespace marbles::client {
namespace {

/// Whether the first of the standings in a file has crossed a finish line.
bool holds_a_finisher(const std::filesystem::path& file) {
  const std::string text = read_file(file, file_size(file));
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
bool may_replace(const std::filesystem::path& file, const Event& event, const Race& race) {
  if (race.over() || is_stream(file) || !is_regular_file(file) || file_size(file) == 0) return true;
  return !event.finish_mm && !holds_a_finisher(file);
}

}  // namespace

bool is_results_file(const std::filesystem::path& file) { return has_ending(file, {".json", ".csv"}); }

ResultsFile results_file(const std::filesystem::path& wanted, const Event& event, const Race& race) {
  std::filesystem::path path = wanted;
  if (!may_replace(wanted, event, race)) path.replace_extension(".unfinished" + wanted.extension().string());
  return {path, has_ending(wanted, {".csv"}) ? results_csv(event, race)
                                             : boost::json::serialize(results_json(event, race)) + '\n'};
}

}  // namespace marbles::client
