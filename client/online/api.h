#pragma once

#include <boost/json/object.hpp>
#include <boost/json/value.hpp>
#include <tl/expected.hpp>

#include <cstdint>
#include <set>
#include <string>
#include <string_view>

#include "client/online/http.h"
#include "proto/player_key.h"
#include "proto/practice.h"
#include "proto/refusal.h"
#include "proto/result.h"

// The server's routes as the game sees them. Whatever answers may be broken, or not a Marbles server at all.

namespace marbles::client {

enum class Outcome : std::uint8_t {
  accepted,
  refused,  ///< For good: asking again would not help.
  waiting,  ///< No verdict: the server was not reached, or is busy, failing, not ours or not up to date.
};

std::string_view name_of(Outcome outcome);

struct Verdict {
  Outcome outcome = Outcome::waiting;
  boost::json::object answer;  ///< The server's own. Unless accepted, it has a `code` and a `detail`.
};

inline bool has_code(const Verdict& verdict, proto::Code code) {
  const boost::json::value* given = verdict.answer.if_contains("code");
  return given != nullptr && given->is_string() && given->get_string() == code.name;
}

/// A verdict reached without a server's word.
Verdict local_verdict(Outcome outcome, std::string_view code, const std::string& detail);

/// Safe to print; empty if the field is missing or no string.
std::string text_in(const boost::json::value& object, std::string_view key);

/// Zero if the field is missing or no whole number.
std::int64_t number_in(const boost::json::value& object, std::string_view key);

/// An accepted answer has a `server_id`.
Verdict fetch_info(const Http& http);

struct BoardRequest {
  proto::Category category;  ///< Its car and driver may be empty.
  std::int64_t offset = 0;
  std::int64_t limit = 0;   ///< Zero leaves it to the server.
  std::string around = {};  ///< A player's id.
};

/// An accepted answer has an array of `entries`.
Verdict fetch_board(const Http& http, const BoardRequest& request);

/// The bytes that the server gives for a run's file, not yet checked in any way.
tl::expected<std::string, Verdict> fetch_replay(const Http& http, const std::string& run_id);

/// An accepted answer names this very run. A practice run is refused here, and goes nowhere.
Verdict submit_run(const Http& http, const std::string& file);

/// The starts of the ids of all the runs that the server holds of a player.
tl::expected<std::set<std::string>, Verdict> fetch_held_runs(const Http& http, const std::string& player);

/// It is accepted if the server does not hold the run afterwards. `info` is the server's.
Verdict withdraw_run(const Http& http, const Verdict& info, const std::string& run_id,
                     const proto::PlayerKey& key);

/// Whether a request got no verdict for a reason that the next would meet too.
bool stops_requests(const Verdict& verdict);

/// Why a run is practice.
std::string practice_text(proto::Pacing pacing);

}  // namespace marbles::client
