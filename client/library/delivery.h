#pragma once

#include <cstdint>
#include <string>

// How a run stands with one server.

namespace marbles::client {

/// What has passed between this computer and a server about a run.
struct Delivery {
  enum class State : std::uint8_t {
    due,  ///< The server has lost it.
    accepted,
    refused,    ///< For good. The next best takes its place.
    banned,     ///< Refused for as long as its player's ban lasts.
    withdrawn,  ///< By its player.
  };

  State state = State::due;
  std::string answer = "{}";  ///< The server's, as JSON.
};

/// What the player has decided about a run and an address. It never goes by a server's id, which any server
/// can claim.
enum class Wish : std::uint8_t {
  send,
  keep_private,
  withdraw,   ///< Until the server has done so.
  held_back,  ///< A better run was withdrawn, so this one would only show the seed again.
};

/// Which runs may go to a server.
enum class Consent : std::uint8_t {
  chosen_runs,  ///< Those that the player wished to send to its address.
  all_runs,     ///< As `marbles submit` asks.
};

struct Recipient {
  std::string url;
  Consent consent = Consent::all_runs;
};

}  // namespace marbles::client
