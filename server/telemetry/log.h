#pragma once

#include <boost/json/object.hpp>
#include <boost/json/value.hpp>

#include <cstdint>
#include <string_view>

// The log is one JSON object a line, on standard error. Text from outside only ever goes in as a JSON string.

namespace marbles::server {

enum class Level : std::uint8_t { debug, info, warning, error };

/// Leaves out whatever is below `least`, which starts as `info`.
void set_log_level(Level least);

bool is_logged(Level level);

/// Strings among the `fields` may be any bytes.
void log(Level level, std::string_view message, const boost::json::object& fields = {});

}  // namespace marbles::server
