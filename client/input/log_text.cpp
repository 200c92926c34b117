#include "client/input/log_text.h"

#include <boost/json/parser.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>

#include "common/run/rules.h"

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

tl::expected<void, std::string> append_row(InputLog& log, const json::value& row) {
  if (!row.is_array() || row.get_array().size() != fields.size()) {
    return tl::unexpected<std::string>("it is not [ticks, steer, throttle, buttons]");
  }
  std::array<std::int64_t, fields.size()> numbers{};
  for (std::size_t index = 0; index < fields.size(); ++index) {
    const auto& [name, least, most] = fields.at(index);
    json::error_code not_whole;
    numbers.at(index) = row.get_array()[index].to_number<std::int64_t>(not_whole);
    if (not_whole || numbers.at(index) < least || numbers.at(index) > most) {
      return tl::unexpected(index == 0
                                ? "ticks must be a whole number, 1 or more"
                                : fmt::format("{} must be a whole number from {} to {}", name, least, most));
    }
  }
  const auto [ticks, steer, throttle, buttons] = numbers;
  log.insert(log.end(), static_cast<std::size_t>(std::min(ticks, max_run_ticks - std::ssize(log))),
             {static_cast<std::int8_t>(steer), static_cast<std::int8_t>(throttle),
              static_cast<std::uint8_t>(buttons)});
  return {};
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
  json::parser parser({}, {.allow_comments = true, .allow_trailing_commas = true});
  json::error_code error;
  const std::string_view read = text.substr(0, parser.write(text, error));
  if (error)
    return tl::unexpected(
        fmt::format("line {} is not valid JSON: {}", std::ranges::count(read, '\n') + 1, error.message()));

  const json::value rows = parser.release();
  if (!rows.is_array() || rows.get_array().empty()) {
    return tl::unexpected<std::string>("expected a list of one or more [ticks, steer, throttle, buttons]");
  }
  InputLog log;
  for (std::size_t index = 0; index < rows.get_array().size(); ++index) {
    const auto appended = append_row(log, rows.get_array()[index]);
    if (!appended) return tl::unexpected(fmt::format("row {}: {}", index + 1, appended.error()));
  }
  return log;
}

}  // namespace marbles::client
