#pragma once

#include <string>
#include <string_view>

#include "common/race/recording.h"
#include "proto/claim.h"
#include "proto/envelope.h"
#include "proto/result.h"

// Making a run file, and the one way in which the game and the server both check it.

namespace marbles::proto {

struct RunFile {
  Result result;
  std::string bytes;
};

/// `recording` has at least one tick, and was played under `category`.
RunFile sign_run(const Recording& recording, const Category& category, const std::string& name,
                 const PlayerKey& key);

/// Simulates the inputs again, and accepts the run only if all that it claims comes true.
Checked<Result> verify_run(const Envelope& envelope);

inline Checked<Result> verify_run(std::string_view file) {
  return open_envelope(file).and_then([](const Envelope& envelope) { return verify_run(envelope); });
}

}  // namespace marbles::proto
