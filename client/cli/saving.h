#pragma once

#include <boost/json/object.hpp>

#include <filesystem>
#include <string>

#include "client/cli/options.h"
#include "client/watch/results_file.h"

// What the commands that write a file have in common.

namespace marbles::client {

/// Prints what a command has done, as JSON if that is asked for. If the command's own file went to standard
/// output, this goes to standard error and leaves the file whole.
void report_written(const Options& options, const boost::json::object& json, const std::string& text);

/// Writes results, and says so if they could not go to the `wanted` file.
void save_results(const ResultsFile& results, const std::filesystem::path& wanted);

}  // namespace marbles::client
