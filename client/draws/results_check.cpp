#include "client/draws/results_check.h"

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <utility>

#include "client/draws/decoding.h"
#include "client/draws/made_up_names.h"
#include "client/draws/name_list.h"
#include "client/draws/results.h"
#include "client/library/files.h"
#include "client/library/json_text.h"
#include "proto/text/text.h"

namespace marbles::client {
namespace {

namespace json = boost::json;

constexpr auto last_line = static_cast<std::int64_t>(max_list_bytes);
constexpr std::int64_t largest_count = std::numeric_limits<std::int32_t>::max();

/// Ends the reading of results. It never leaves this file.
class BadResults : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Some programs write every number with a fraction, as 60.0.
std::optional<std::int64_t> whole_number_in(const json::value& value) {
  boost::system::error_code error;
  const auto number = value.to_number<std::int64_t>(error);
  return error ? std::nullopt : std::optional(number);
}

std::string shown_value(const json::value& value) {
  return proto::printable(json::serialize(value), proto::max_text_bytes + 2);
}

/// A value in the results, which knows its path there as jq writes it.
struct ResultsField {
  const json::value& value;
  std::string path = {};

  [[noreturn]] void refuse(std::string_view cause) const {
    throw BadResults(fmt::format("{} {}", path, cause));
  }

  [[nodiscard]] ResultsField operator[](std::string_view key) const {
    const json::value* member = value.is_object() ? value.get_object().if_contains(key) : nullptr;
    if (member == nullptr) throw BadResults(fmt::format("{}.{} is missing", path, key));
    return {*member, fmt::format("{}.{}", path, key)};
  }

  /// Of a value that is a list.
  [[nodiscard]] ResultsField item(std::size_t index) const {
    return {value.at(index), fmt::format("{}[{}]", path, index)};
  }

  [[nodiscard]] std::size_t length() const {
    if (!value.is_array()) refuse("must be a list");
    return value.get_array().size();
  }

  [[nodiscard]] std::int64_t number(std::int64_t low, std::int64_t high) const {
    const std::optional<std::int64_t> whole = whole_number_in(value);
    if (!whole || *whole < low || *whole > high)
      refuse(fmt::format("must be a whole number from {} to {}", low, high));
    return *whole;
  }

  /// A name is not cleaned again, since 1.0.0 raced the invisible characters that are now dropped.
  [[nodiscard]] std::string text() const {
    if (!value.is_string()) refuse("must be text");
    if (const auto clean = proto::check_clean(value.get_string()); !clean) refuse(clean.error());
    return std::string(value.get_string());
  }
};

json::object parse_results(std::string_view bytes) {
  if (bytes.size() > max_results_bytes)
    throw BadResults(fmt::format("it is larger than {} bytes", max_results_bytes));
  const auto [text, is_whole] = decode_json(bytes);
  if (!is_whole) throw BadResults("it is not text in UTF-8 or UTF-16");
  const std::string_view content = without_byte_order_mark(text);
  if (content.starts_with("rank,name,"))
    throw BadResults("a CSV has only the standings: check the results that are saved as .json");
  auto parsed = parse_written_json(content);
  if (!parsed) throw BadResults(parsed.error());
  if (!parsed->is_object() || !parsed->get_object().contains("standings"))
    throw BadResults("it does not hold the results of a race");
  return std::move(parsed->get_object());
}

/// The grid that the seed gives to the names in the standings, or to the names that it makes up.
std::vector<Entrant> grid_of(const ResultsField& results, const std::string& seed) {
  const ResultsField standings = results["standings"];
  const auto racers = static_cast<std::size_t>(results["racers"].number(1, max_marbles));
  if (standings.length() != racers)
    standings.refuse(fmt::format("must have a row for each of the {} racers", racers));
  if (results["names_sha256"].value.is_null()) return made_up_names(seed, racers);
  std::vector<Entrant> entrants;
  for (std::size_t index = 0; index < racers; ++index) {
    const ResultsField row = standings.item(index);
    entrants.push_back({row["name"].text(), static_cast<std::int32_t>(row["line"].number(1, last_line))});
  }
  return draw_grid(seed, std::move(entrants));
}

RacePlan claimed_plan(const ResultsField& results) {
  const ResultsField version = results["race_version"];
  RacePlan plan{find_race_edition(version.text()), results["seed"].text(), {}};
  if (plan.edition == nullptr)
    version.refuse(
        fmt::format("is {}, which this release of Marbles does not know", shown_value(version.value)));
  plan.grid = grid_of(results, plan.seed);
  if (results["finish_mm"].value.is_null())
    throw BadResults("the race had no finish line, so it has no result to check");
  plan.finish_mm = results["finish_mm"].number(1, static_cast<std::int64_t>(max_finish_metres) * 1000);
  const json::object& fields = results.value.get_object();
  if (fields.contains("laps")) {
    plan.move_to_loop(static_cast<std::int32_t>(results["laps"].number(1, max_laps)));
    if (results["loop"].text() != to_hex(plan.loop->lap.hash))
      results["loop"].refuse("is not the seed's loop");
  }
  if (fields.contains("winners")) plan.winners = std::max<std::size_t>(results["winners"].length(), 1);
  plan.last_wins = fields.contains("last_wins") && fields.at("last_wins") == true;
  if (fields.contains("teams")) plan.teams = results["teams"].length();
  if (plan.teams > max_teams) results["teams"].refuse(fmt::format("has more than {}", max_teams));
  if (const std::optional<std::string> fault = find_fault(plan)) throw BadResults(*fault);
  return plan;
}

/// What can be told without a race is told first, as a long race of a full field takes minutes.
void check_entry_list(const ResultsField& results, const RacePlan& plan) {
  const ResultsField hash = results["names_sha256"];
  if (const std::optional<std::string> real = names_hash(plan); real && hash.text() != *real)
    hash.refuse("is not the hash of the names in the standings");
  const ResultsField standings = results["standings"];
  for (std::size_t index = 0; index < plan.grid.size(); ++index) {
    const ResultsField row = standings.item(index);
    const auto place = static_cast<std::size_t>(row["grid"].number(0, std::ssize(plan.grid) - 1));
    if (const std::string& name = plan.grid[place].name; row["name"].text() != name) {
      row["name"].refuse(fmt::format("is {}, but the seed gives grid place {} to {}",
                                     shown_value(row["name"].value), place, shown_value(json::value(name))));
    }
  }
  if (standings.item(0)["finish_tick"].value.is_null())
    throw BadResults("the race was stopped before anyone finished");
}

/// Throws at the first difference. Fields that `real` lacks are passed over, as a later release may add some.
// NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as our own results do.
void compare(const ResultsField& claimed, const json::value& real) {
  if (const json::object* object = real.if_object()) {
    for (const auto& member : *object) compare(claimed[member.key()], member.value());
  } else if (real.is_array() && claimed.length() == real.get_array().size()) {
    for (std::size_t index = 0; index < claimed.length(); ++index)
      compare(claimed.item(index), real.at(index));
  } else if (real.is_number() ? whole_number_in(claimed.value) != whole_number_in(real)
                              : claimed.value != real) {
    claimed.refuse(
        fmt::format("is {}, but the race gives {}", shown_value(claimed.value), shown_value(real)));
  }
}

}  // namespace

tl::expected<ClaimedResults, std::string> read_results(std::string_view bytes) {
  try {
    json::value parsed = parse_results(bytes);
    const ResultsField results{parsed};
    RacePlan plan = claimed_plan(results);
    check_entry_list(results, plan);
    const std::int64_t ticks = results["ticks"].number(1, largest_count);
    return ClaimedResults{std::move(plan), ticks, std::move(parsed.get_object())};
  } catch (const BadResults& refusal) {
    return tl::unexpected(refusal.what());
  }
}

std::optional<std::string> find_difference(const ClaimedResults& claimed, const Race& race) {
  if (!race.over()) return fmt::format(".ticks is {}, but the race is not over by then", claimed.ticks);
  json::object real = results_json(claimed.plan, race);
  // 1.0.0 wrote none of these.
  for (const char* key : {"winners", "last_wins", "teams"}) {
    if (!claimed.fields.contains(key)) real.erase(key);
  }
  try {
    const json::value fields = claimed.fields;
    const ResultsField results{fields};
    // Who came where says more to a reader than a hash does.
    for (const char* key : {"race_version", "standings"}) compare(results[key], real.at(key));
    compare(results, real);
    return std::nullopt;
  } catch (const BadResults& difference) {
    return difference.what();
  }
}

}  // namespace marbles::client
