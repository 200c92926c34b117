#include "client/online/outbox.h"

#include <boost/json/serialize.hpp>

#include <map>

#include "client/library/key_ring.h"

namespace marbles::client {
namespace {

using State = Delivery::State;

/// Of a run that the server has accepted or refused.
Delivery delivery_for(const Verdict& verdict) {
  State state = verdict.outcome == Outcome::accepted ? State::accepted : State::refused;
  if (has_code(verdict, proto::code::banned)) state = State::banned;
  // From another computer of the player's.
  if (has_code(verdict, proto::code::removed) && text_in(verdict.answer, "removed_by") == "player")
    state = State::withdrawn;
  return {state, boost::json::serialize(verdict.answer)};
}

}  // namespace

Outbox::Outbox(const std::filesystem::path& home, Recipient recipient, Http http, OnReport on_report)
    : home_(home),
      library_(home),
      record_(library_, std::move(recipient.url)),
      consent_(recipient.consent),
      http_(std::move(http)),
      on_report_(std::move(on_report)),
      info_(fetch_info(http_)) {
  if (info_.outcome != Outcome::accepted) {
    obstacle_ = info_;
    report({Report::Kind::server, "", info_});
  } else if (const std::string id = text_in(info_.answer, "server_id"); record_.server().id != id) {
    record([&] { record_.set_server({id}); });
  }
}

void Outbox::compare() {
  for (const std::string& player : record_.players(consent_)) {
    if (obstacle_) return;
    const auto held = fetch_held_runs(http_, player);
    if (held) {
      record([&] { record_.compare(player, *held); });
    } else if (!has_code(held.error(), proto::code::not_found)) {  // A 1.0.0 server has no such list.
      report({Report::Kind::server, "", held.error()});
    }
  }
}

void Outbox::withdraw() {
  for (const OwnRun& run : record_.withdrawals()) {
    const std::optional<proto::PlayerKey> key = find_key(home_, run.player);
    Verdict verdict =
        local_verdict(Outcome::refused, "no_key", "the key that signed it is not in the data folder");
    if (key) verdict = obstacle_ ? *obstacle_ : withdraw_run(http_, info_, run.id, *key);
    if (verdict.outcome == Outcome::accepted) record([&] { record_.record({run}, {State::withdrawn}); });
    if (verdict.outcome == Outcome::refused) record([&] { record_.wish(run, Wish::keep_private); });
    report({Report::Kind::withdrawal, run.id, verdict});
  }
}

void Outbox::submit() {
  std::set<std::string> offered;
  // One refusal speaks for all of a banned player's runs.
  std::map<std::string, std::pair<Verdict, std::vector<OwnRun>>> bans;
  for (bool may_have_more = !obstacle_; std::exchange(may_have_more, false);) {
    for (const OwnRun& run : record_.outbox(consent_)) {
      if (!offered.insert(run.id).second) continue;
      const auto ban = bans.find(run.player);
      const Verdict verdict = ban != bans.end() ? ban->second.first : submitted(run);
      if (has_code(verdict, proto::code::banned)) {
        bans.try_emplace(run.player, verdict, std::vector<OwnRun>()).first->second.second.push_back(run);
      } else if (verdict.outcome != Outcome::waiting) {
        note(run, verdict);
        may_have_more = may_have_more || verdict.outcome == Outcome::refused;
      }
      report({Report::Kind::submission, run.id, verdict});
    }
  }
  for (const auto& ban : bans)
    record([&] { record_.record(ban.second.second, delivery_for(ban.second.first)); });
}

Verdict Outbox::submitted(const OwnRun& run) {
  return obstacle_ ? *obstacle_ : submit_run(http_, library_.file_of(run.id));
}

/// Dying before this only means sending the run again, which the server counts once.
void Outbox::note(const OwnRun& run, const Verdict& verdict) {
  record([&] {
    const Delivery delivery = delivery_for(verdict);
    if (delivery.state == State::refused && has_code(verdict, proto::code::removed))
      record_.offer_lesser_runs(run.id);
    record_.record({run}, delivery);
  });
}

void Outbox::report(const Report& report) {
  if (stops_requests(report.verdict)) obstacle_ = report.verdict;
  left_waiting_ = left_waiting_ || report.verdict.outcome == Outcome::waiting;
  on_report_(report);
}

void Outbox::record(const std::function<void()>& write) {
  try {
    write();
  } catch (const SQLite::Exception& error) {
    unrecorded_ = error.what();
  }
}

bool Outbox::finish() const {
  if (!unrecorded_.empty())
    throw std::runtime_error("library.db cannot record the answers, so the runs will be sent again: " +
                             unrecorded_);
  return left_waiting_;
}

}  // namespace marbles::client
