#pragma once

#include <thread>

#include "server/store/database.h"

namespace marbles::server {

/// Marks the runs that were stored before there were marks, for as long as the thread that it gives lives. It
/// first waits a moment, so that a small store is done before it takes a run. While the store takes no
/// writes, it logs that and tries again.
std::jthread start_marking(Database& database);

}  // namespace marbles::server
