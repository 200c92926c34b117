#pragma once

#include <filesystem>
#include <string>

#include "client/watch/event.h"

namespace marbles::client {

/// Whether its name ends in .json or .csv.
bool is_results_file(const std::filesystem::path& file);

/// Results that are ready to be written.
struct ResultsFile {
  std::filesystem::path path;
  std::string text;
};

/// A race's results as they stand, in the format of the `wanted` file. If the race is not over and they would
/// replace better ones, their path is beside that file: "draw.unfinished.json" for "draw.json".
ResultsFile results_file(const std::filesystem::path& wanted, const Event& event, const Race& race);

}  // namespace marbles::client
