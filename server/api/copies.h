#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "proto/run_file/outline.h"
#include "server/store/connection.h"

// Whether a new run is a copy of a stored one. docs/run-format.md has the rule.

namespace marbles::server {

/// The run that was copied.
struct Original {
  std::string id;
  std::string detail;  ///< What the two share, for people.
};

/// It compares the run with a bounded number of others, however many its board has.
std::optional<Original> find_original(Connection& store, const proto::Result& result,
                                      std::optional<std::uint64_t> fingerprint, proto::Outline outline);

}  // namespace marbles::server
