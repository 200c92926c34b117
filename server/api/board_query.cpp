#include "server/api/board_query.h"

#include <fmt/core.h>

#include <charconv>
#include <limits>

#include "proto/lookup.h"
#include "proto/player_key.h"
#include "proto/text.h"

namespace marbles::server {
namespace {

namespace code = proto::code;
using proto::Checked;
using proto::refuse;

/// A form sends a field that was left blank as an empty value, so that counts as not given.
std::optional<std::string> given(const Call& call, std::string_view name) {
  const auto found = call.query.find(name);
  return found == call.query.end() || found->second.empty() ? std::nullopt : std::optional(found->second);
}

Checked<void> read_number(const Call& call, std::string_view name, std::int64_t least, std::int64_t most,
                          std::int64_t& number) {
  const std::optional<std::string> text = given(call, name);
  if (!text) return {};
  const char* end = text->data() + text->size();
  const auto [stop, error] = std::from_chars(text->data(), end, number);
  if (error == std::errc{} && stop == end && least <= number && number <= most) return {};
  return refuse(code::bad_request, fmt::format("{} must be a whole number from {} to {}", name, least, most));
}

Checked<void> read_seed(const Call& call, BoardQuery& query) {
  const std::optional<std::string> typed = given(call, "seed");
  if (!typed) return refuse(code::bad_request, "the query needs a seed");
  const auto seed = proto::clean_text(*typed);
  if (!seed) return refuse(code::invalid_seed, "the seed " + seed.error());
  query.seed = *seed;
  return {};
}

Checked<void> check_filters(const BoardQuery& query) {
  if (query.driver && query.driver != proto::human_driver && query.driver != proto::bot_driver) {
    return refuse(code::bad_request, "driver must be human or bot");
  }
  if (query.around && (query.around->size() != 2 * proto::public_key_bytes ||
                       query.around->find_first_not_of("0123456789abcdef") != std::string::npos)) {
    return refuse(code::bad_request, "around must be a player id: 64 lower-case hex digits");
  }
  return proto::look_up_edition(query.rules).and_then([&](const Edition* edition) -> Checked<void> {
    if (!query.car) return {};
    return proto::look_up_car(edition->rules, *query.car).map([](const Car*) {});
  });
}

}  // namespace

Checked<BoardQuery> read_board_query(const Call& call) {
  BoardQuery query{.rules = given(call, "rules").value_or(newest_edition().id),
                   .seed = {},
                   .car = given(call, "car"),
                   .driver = given(call, "driver"),
                   .around = given(call, "around")};
  return read_seed(call, query)
      .and_then([&] { return read_number(call, "limit", 1, max_page_entries, query.limit); })
      .and_then([&] {
        return read_number(call, "offset", 0, std::numeric_limits<std::int32_t>::max(), query.offset);
      })
      .and_then([&] { return check_filters(query); })
      .map([&] { return query; });
}

}  // namespace marbles::server
