#pragma once

#include <boost/json/object.hpp>

#include <optional>
#include <string>

#include "client/watch/event.h"

namespace marbles::client {

/// The hex SHA-256 of the names, sorted by their bytes and each followed by a line feed. Empty if they were
/// made up.
std::optional<std::string> names_hash(const Event& event);

boost::json::object results_json(const Event& event, const Race& race);

/// The standings, for a spreadsheet. A name that it would take for a formula gets an apostrophe in front.
/// With several winners, a last column numbers their prizes.
std::string results_csv(const Event& event, const Race& race);

}  // namespace marbles::client
