#include "client/online/api.h"

#include <boost/json/parse.hpp>
#include <fmt/core.h>

#include <array>

#include "proto/digest.h"
#include "proto/query.h"
#include "proto/run_file.h"
#include "proto/text.h"
#include "proto/withdrawal.h"

namespace marbles::client {
namespace {

namespace json = boost::json;

const json::value* field(const json::value& object, std::string_view key) {
  return object.is_object() ? object.get_object().if_contains(key) : nullptr;
}

bool is_entry(const json::value& entry) {
  return number_in(entry, "rank") > 0 && number_in(entry, "ticks") > 0 &&
         number_in(entry, "distance_mm") >= 0 && proto::is_id(text_in(entry, "run_id"));
}

/// For anything but the reply that was hoped for.
Verdict verdict_on_failure(const tl::expected<HttpReply, std::string>& reply) {
  if (!reply)
    return local_verdict(Outcome::waiting, "unreachable", "cannot reach the server: " + reply.error());

  if (!reply->location.empty()) {
    return local_verdict(
        Outcome::waiting, "not_ours",
        "the address redirects to " + reply->location + "; if the server has moved, use its new one");
  }
  boost::system::error_code not_json;
  const json::value body = json::parse(reply->body, not_json);
  // A proxy in between may have error codes of its own, and they are no verdict.
  const std::string name = text_in(body, "code");
  const auto is_given = [&](proto::Code code) { return code.name == name && code.status == reply->status; };
  if (std::ranges::any_of(proto::code::lasting, is_given)) return {Outcome::refused, body.as_object()};
  if (std::ranges::any_of(proto::code::passing, is_given)) return {Outcome::waiting, body.as_object()};
  return local_verdict(Outcome::waiting, "not_ours",
                       fmt::format("the reply (HTTP {}) is not a Marbles server's", reply->status));
}

Verdict ask(const Http& http, const HttpRequest& request,
            const std::function<bool(const json::value&)>& is_expected) {
  const auto reply = http(request);
  if (reply && (reply->status == 200 || reply->status == 201)) {
    boost::system::error_code not_json;
    const json::value body = json::parse(reply->body, not_json);
    if (is_expected(body)) return {Outcome::accepted, body.as_object()};
  }
  return verdict_on_failure(reply);
}

}  // namespace

std::string_view name_of(Outcome outcome) {
  constexpr std::array<std::string_view, 3> names{"accepted", "refused", "waiting"};
  return names.at(static_cast<std::size_t>(outcome));
}

Verdict local_verdict(Outcome outcome, std::string_view code, const std::string& detail) {
  return {outcome, {{"code", code}, {"detail", proto::printable(detail)}}};
}

std::string text_in(const json::value& object, std::string_view key) {
  const json::value* value = field(object, key);
  return value != nullptr && value->is_string() ? proto::printable(value->get_string()) : "";
}

std::int64_t number_in(const json::value& object, std::string_view key) {
  const json::value* value = field(object, key);
  return value != nullptr && value->is_int64() ? value->get_int64() : 0;
}

Verdict fetch_info(const Http& http) {
  Verdict info =
      ask(http, {"/v1/info"}, [](const json::value& body) { return !text_in(body, "server_id").empty(); });
  if (info.outcome == Outcome::refused) info.outcome = Outcome::waiting;
  return info;
}

Verdict fetch_board(const Http& http, const BoardRequest& request) {
  const auto& [category, offset, limit, around] = request;
  const std::string target =
      proto::link_to("/v1/leaderboard", {{"seed", category.seed},
                                         {"rules", category.rules},
                                         {"car", category.car},
                                         {"driver", category.driver},
                                         {"offset", offset > 0 ? std::to_string(offset) : ""},
                                         {"limit", limit > 0 ? std::to_string(limit) : ""},
                                         {"around", around}});
  return ask(http, {target}, [](const json::value& body) {
    const json::value* entries = field(body, "entries");
    return entries != nullptr && entries->is_array() && std::ranges::all_of(entries->get_array(), is_entry);
  });
}

tl::expected<std::string, Verdict> fetch_replay(const Http& http, const std::string& run_id) {
  if (!proto::is_id(run_id))
    return tl::unexpected(
        local_verdict(Outcome::refused, "not_found", "a run id is 64 lower-case hex digits"));
  auto reply = http({"/v1/runs/" + run_id + "/replay"});
  if (reply && reply->status == 200) return std::move(reply->body);
  return tl::unexpected(verdict_on_failure(reply));
}

Verdict submit_run(const Http& http, const std::string& file) {
  if (const proto::Pacing pacing = proto::pacing_of(file); pacing.is_practice())
    return local_verdict(Outcome::refused, "practice", practice_text(pacing));
  const proto::Checked<proto::Envelope> envelope = proto::open_envelope(file);
  return ask(http, {"/v1/runs", file},
             [&](const json::value& body) { return envelope && text_in(body, "id") == envelope->id; });
}

tl::expected<std::set<std::string>, Verdict> fetch_held_runs(const Http& http, const std::string& player) {
  constexpr std::int32_t most_pages = 100;  // A million runs.
  std::set<std::string> held;
  std::string cursor;
  for (std::int32_t pages = 0; pages < most_pages; ++pages) {
    const Verdict page = ask(http, {proto::link_to("/v1/players/" + player + "/held", {{"after", cursor}})},
                             [&](const json::value& body) {
                               const json::value* runs = field(body, "runs");
                               return text_in(body, "player") == player && runs != nullptr &&
                                      runs->is_array() &&
                                      std::ranges::all_of(runs->get_array(), &json::value::is_string);
                             });
    if (page.outcome != Outcome::accepted) return tl::unexpected(page);
    for (const json::value& id : page.answer.at("runs").get_array()) held.emplace(id.get_string());
    cursor = text_in(page.answer, "next");
    if (cursor.empty()) return held;
  }
  return tl::unexpected(
      local_verdict(Outcome::waiting, "not_ours", "the server's list of your runs does not end"));
}

Verdict withdraw_run(const Http& http, const Verdict& info, const std::string& run_id,
                     const proto::PlayerKey& key) {
  const json::value* features = info.answer.if_contains("features");
  if (features == nullptr || !features->is_array() ||
      std::ranges::count(features->get_array(), json::value("withdraw")) == 0)
    return local_verdict(Outcome::waiting, "not_offered",
                         "this server cannot withdraw runs until it is updated");
  const std::string message = proto::withdrawal_message(text_in(info.answer, "server_id"), run_id);
  const auto reply = http({.target = "/v1/runs/" + run_id, .signature = proto::hex_of(key.sign(message))});
  if (reply && reply->status == 204) return {Outcome::accepted, {}};
  const Verdict failure = verdict_on_failure(reply);
  return has_code(failure, proto::code::not_found) ? Verdict{Outcome::accepted, {}} : failure;
}

bool stops_requests(const Verdict& verdict) {
  constexpr std::array about_one_run{proto::code::unknown_rules, proto::code::not_yet, proto::code::internal,
                                     proto::Code{"not_offered"}};
  return verdict.outcome == Outcome::waiting &&
         std::ranges::none_of(about_one_run, [&](proto::Code code) { return has_code(verdict, code); });
}

std::string practice_text(proto::Pacing pacing) {
  if (pacing.pauses > proto::Pacing::most_pauses)
    return fmt::format("it is practice, with {} pauses where a ranked run may have {}", pacing.pauses,
                       proto::Pacing::most_pauses);
  return fmt::format("it is practice, played at {}% of real time where a ranked run needs {}%",
                     pacing.speed_percent, proto::Pacing::least_speed_percent);
}

}  // namespace marbles::client
