#include "client/online/status.h"

#include <boost/json/parse.hpp>
#include <fmt/core.h>

#include <array>

namespace marbles::client {

namespace {

using enum Status::Kind;
using State = Delivery::State;

Status answered(bool is_accepted, const boost::json::value& answer) {
  if (!is_accepted) return {refused, text_in(answer, "detail")};
  const std::int64_t rank = number_in(answer, "rank");
  return {verified, rank > 0 ? fmt::format("the server ranked it number {}", rank) : "the server holds it"};
}

/// Empty if nothing has been settled.
std::optional<Status> recorded(const Delivery& delivery) {
  if (delivery.state == State::due) return std::nullopt;
  if (delivery.state == State::withdrawn) return Status{withdrawn, "you took it off the server"};
  boost::system::error_code not_json;
  return answered(delivery.state == State::accepted, boost::json::parse(delivery.answer, not_json));
}

}  // namespace

std::string_view name_of(Status::Kind kind) {
  constexpr std::array<std::string_view, 5> names{"local", "waiting", "verified", "refused", "withdrawn"};
  return names.at(static_cast<std::size_t>(kind));
}

Status status_of(const LibraryEntry& entry, const Recipient& recipient, const std::optional<Report>& news) {
  const bool is_held_up = news && news->verdict.outcome == Outcome::waiting;
  const std::string obstacle = is_held_up ? news->verdict.detail : "";
  if (!entry.trouble.empty()) return {local, entry.trouble};
  if (entry.pacing.is_practice()) return {local, practice_text(entry.pacing)};
  if (entry.wish == Wish::withdraw)
    return {waiting, "it is still to be withdrawn" + (is_held_up ? ": " + obstacle : "")};
  if (std::optional<Status> status = entry.delivery ? recorded(*entry.delivery) : std::nullopt) {
    if (news && news->kind == Report::Kind::withdrawal && news->verdict.outcome == Outcome::refused)
      status->why = "it could not be withdrawn: " + news->verdict.detail;
    return *status;
  }
  if (entry.wish == Wish::held_back) return {local, "you withdrew a better run"};
  if (!entry.delivery && news && news->kind == Report::Kind::submission && !is_held_up)
    return answered(news->verdict.outcome == Outcome::accepted, news->verdict.answer);
  if (!entry.is_own) return {local, "it is another player's"};
  if (recipient.url.empty()) return {local, "no server is chosen"};
  if (entry.is_in_outbox) return {waiting, is_held_up ? obstacle : "it is still to be sent"};
  const bool may_go = recipient.consent == Consent::all_runs || entry.wish == Wish::send;
  return {local, may_go ? "only your bests are sent" : "you have not chosen to send it to this server"};
}

}  // namespace marbles::client
