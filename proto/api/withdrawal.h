#pragma once

#include <string>
#include <string_view>

// What the game and the server agree on about the runs that a server holds.

namespace marbles::proto {

/// Its value is the hex signature of `withdrawal_message`, by the key of the run.
inline constexpr std::string_view signature_header = "Marbles-Signature";

/// It names the server, so that one server cannot use it to take the run off another.
inline std::string withdrawal_message(std::string_view server_id, std::string_view run_id) {
  return std::string("marbles-withdraw-v1").append(server_id).append(run_id);
}

/// A server lists a player's runs by this many digits of each id: enough for their owner to know them, and
/// too few for anyone to fetch a run of a hidden seed.
inline constexpr std::size_t held_id_digits = 16;

}  // namespace marbles::proto
