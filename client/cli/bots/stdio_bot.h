#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "common/run/recording.h"

namespace marbles::client {

/// For each tick, writes an observation on one line and plays the input on the next line that is not blank.
/// It ends with the run, or when either stream does. If a bad line ends it, it says what is wrong with that.
std::optional<std::string> play_with_bot(Recording& recording, std::istream& from_bot, std::ostream& to_bot);

}  // namespace marbles::client
