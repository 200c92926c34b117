#pragma once

#include <cstdint>
#include <string>

// How a run stands with one server.

namespace marbles::client {

/// What has passed between this computer and a server about a run.
struct Delivery {
  enum class State : std::uint8_t {
    due,  ///< It has lost the run, or one that this stands in for, and may be offered it without asking.
    accepted,
    refused,    ///< For good. The next best takes its place.
    banned,     ///< Refused for as long as its player's ban lasts.
    withdrawn,  ///< By its player.
    held_back,  ///< A better run was withdrawn, so this one would only show the seed again.
  };

  State state = State::due;
  std::string answer = "{}";  ///< The server's, as JSON.
};

/// What the player has decided about a run.
enum class Wish : std::uint8_t {
  send,
  keep_private,
  withdraw,  ///< Until the server has done so.
};

/// Which runs may go to a server.
enum class Consent : std::uint8_t {
  chosen_runs,  ///< Those that the player wished to send, and those that it was given before.
  all_runs,     ///< As `marbles submit` asks.
};

struct Recipient {
  std::string url;
  Consent consent = Consent::all_runs;
};

}  // namespace marbles::client
