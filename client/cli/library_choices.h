#pragma once

#include <string>
#include <vector>

#include "client/library/library.h"

namespace marbles::client {

/// The one run whose id starts so, on `seed` unless that is empty. Throws if there is none, or more.
LibraryEntry run_starting(Library& library, const std::string& id, const std::string& seed = "");

}  // namespace marbles::client
