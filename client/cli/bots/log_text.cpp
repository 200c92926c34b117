#include "client/cli/bots/log_text.h"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>

#include "client/library/json_text.h"
#include "common/run/rules.h"
#include "proto/text/text.h"

namespace marbles::client {
namespace {

namespace json = boost::json;

struct Field {
  std::string_view name;
  std::int64_t least;
  std::int64_t most;
};

constexpr std::array<Field, 4> fields{{{"ticks", 1, std::numeric_limits<std::int64_t>::max()},
                                       {"steer", -full_axis, full_axis},
                                       {"throttle", -full_axis, full_axis},
                                       {"buttons", 0, button::all}}};

struct Row {
  std::int64_t ticks = 1;
  Input input;
};

/// A row of the fields from `first` on, so without its ticks if that is 1.
tl::expected<Row, std::string> read_row(const json::value& row, std::size_t first) {
  if (!row.is_array() || row.get_array().size() != fields.size() - first)
    return tl::unexpected(fmt::format("it is not [{}steer, throttle, buttons]", first == 0 ? "ticks, " : ""));
  std::array<std::int64_t, fields.size()> numbers{1};
  for (std::size_t index = first; index < fields.size(); ++index) {
    const auto& [name, least, most] = fields.at(index);
    boost::system::error_code not_whole;
    numbers.at(index) = row.get_array()[index - first].to_number<std::int64_t>(not_whole);
    if (not_whole || numbers.at(index) < least || numbers.at(index) > most) {
      return tl::unexpected(index == 0
                                ? "ticks must be a whole number, 1 or more"
                                : fmt::format("{} must be a whole number from {} to {}", name, least, most));
    }
  }
  const auto [ticks, steer, throttle, buttons] = numbers;
  return Row{ticks,
             {static_cast<std::int8_t>(steer), static_cast<std::int8_t>(throttle),
              static_cast<std::uint8_t>(buttons)}};
}

}  // namespace

std::string log_to_text(const InputLog& log) {
  json::array rows;
  for (auto first = log.begin(); first != log.end();) {
    const auto end = std::find_if(first, log.end(), [&](Input input) { return input != *first; });
    rows.emplace_back(json::array{end - first, first->steer, first->throttle, first->buttons});
    first = end;
  }
  return json::serialize(rows);
}

tl::expected<InputLog, std::string> log_from_text(std::string_view text) {
  const tl::expected<json::value, std::string> parsed = parse_written_json(text);
  if (!parsed) return tl::unexpected(parsed.error());
  const json::value& rows = *parsed;
  if (!rows.is_array() || rows.get_array().empty()) {
    return tl::unexpected<std::string>("expected a list of one or more [ticks, steer, throttle, buttons]");
  }
  InputLog log;
  for (std::size_t index = 0; index < rows.get_array().size(); ++index) {
    const auto row = read_row(rows.get_array()[index], 0);
    if (!row) return tl::unexpected(fmt::format("row {}: {}", index + 1, row.error()));
    log.insert(log.end(), static_cast<std::size_t>(std::min(row->ticks, max_run_ticks - std::ssize(log))),
               row->input);
  }
  return log;
}

tl::expected<Input, std::string> input_from_text(std::string_view text) {
  boost::system::error_code not_json;
  return read_row(json::parse(text, not_json), 1).map(&Row::input);
}

}  // namespace marbles::client
