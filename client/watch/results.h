#pragma once

#include <boost/json/object.hpp>

#include <filesystem>
#include <optional>
#include <string>

#include "client/watch/event.h"

namespace marbles::client {

/// The hex SHA-256 of the names, sorted by their bytes and each followed by a line feed. Empty if they were
/// made up.
std::optional<std::string> names_hash(const Event& event);

boost::json::object results_json(const Event& event, const Race& race);

/// The standings. A name that a spreadsheet would take for a formula gets an apostrophe in front.
std::string results_csv(const Event& event, const Race& race);

/// Whether its name ends in .json or .csv.
bool is_results_file(const std::filesystem::path& file);

void write_results(const std::filesystem::path& file, const Event& event, const Race& race);

}  // namespace marbles::client
