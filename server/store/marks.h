#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "proto/run_file/outline.h"
#include "server/store/database.h"
#include "server/store/runs.h"

// The index of marks, by which the runs that may share stretches with a log are found.

namespace marbles::server {

/// Does nothing if the run is gone, or has these marks already.
void add_marks(Connection& store, std::int64_t run, const std::vector<std::int64_t>& marks);

/// For each mark, the first run that was stored with it, even if its player is banned. A run that is first
/// with more of them comes earlier. It takes one look-up a mark, however many runs have it.
std::vector<StoredRun> first_holders(Connection& store, const std::vector<std::int64_t>& marks);

/// Empty if the run's file is damaged, which `reverify` reports.
std::optional<proto::Outline> read_outline(Connection& store, std::int64_t run);

/// Marks a few of the runs that were stored before there were marks, the newest first, and says whether it
/// found any left. The store keeps the progress, and replicas may do this at once.
bool mark_older_runs(Database& database);

}  // namespace marbles::server
