#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "proto/api/refusal.h"
#include "proto/run_file/player_key.h"

// The outer layer of a run file: who signed which bytes.

namespace marbles::proto {

inline constexpr std::size_t max_file_bytes = std::size_t{256} * 1024;
/// Of a `Run` that a server has not stored yet. What is stored, or in a library, opens whatever it holds.
inline constexpr std::size_t max_unknown_bytes = 1024;

/// The contents of a file whose signature holds.
struct Envelope {
  std::string id;  ///< The run's, the same on every server.
  std::string player;
  std::string run;  ///< A serialized `Run` message, not yet looked at.
};

std::string run_id(std::string_view public_key, std::string_view run);

/// The bytes of a run file.
std::string seal(std::string_view run, const PlayerKey& key);

/// Checks the size, the envelope and the signature, in that order.
Checked<Envelope> open_envelope(std::string_view file);

}  // namespace marbles::proto
