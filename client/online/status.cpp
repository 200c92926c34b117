#include "client/online/status.h"

#include <boost/json/parse.hpp>
#include <fmt/core.h>

#include <array>

namespace marbles::client {

std::string_view name_of(Status::Kind kind) {
  constexpr std::array<std::string_view, 4> names{"local", "waiting", "verified", "refused"};
  return names.at(static_cast<std::size_t>(kind));
}

Status status_of(const LibraryEntry& entry, bool has_server, std::optional<Verdict> news) {
  using enum Status::Kind;
  if (entry.delivery) {
    boost::json::error_code not_json;
    const boost::json::value answer = boost::json::parse(entry.delivery->answer, not_json);
    news = {entry.delivery->accepted ? Outcome::accepted : Outcome::refused,
            answer.is_object() ? answer.get_object() : boost::json::object()};
  }
  if (news && news->outcome == Outcome::accepted)
    return {verified, fmt::format("the server ranked it number {}", number_in(news->answer, "rank"))};
  if (news && news->outcome == Outcome::refused) return {refused, text_in(news->answer, "detail")};
  if (!entry.is_own) return {local, "it is another player's"};
  if (!has_server) return {local, "no server is chosen"};
  if (!entry.is_in_outbox) return {local, "only your bests are sent"};
  return {waiting, news ? text_in(news->answer, "detail") : "it is still to be sent"};
}

}  // namespace marbles::client
