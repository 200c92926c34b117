#pragma once

#include <boost/json/object.hpp>

#include "common/run/run.h"

namespace marbles::client {

/// What a bot in another program sees of a run before each tick. docs/bots.md describes the fields.
boost::json::object observe(const Run& run);

}  // namespace marbles::client
