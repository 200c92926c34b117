#pragma once

#include <boost/json/value.hpp>
#include <tl/expected.hpp>

#include <string>
#include <string_view>
#include <vector>

// JSON as people write it, with comments and trailing commas.

namespace marbles::client {

/// The error names the line.
tl::expected<boost::json::value, std::string> parse_written_json(std::string_view text);

/// Of text that parses: each with its slashes, and without the end of its line.
std::vector<std::string> comments_in(std::string_view text);

}  // namespace marbles::client
