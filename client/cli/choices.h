#pragma once

#include <string>

#include "client/cli/options.h"
#include "client/draws/race_plan.h"
#include "client/library/library.h"
#include "client/scene/quality.h"
#include "client/session/lapped_loop.h"
#include "client/session/watched_race.h"
#include "proto/run_file/run_file.h"

// From options as typed to what they mean. A bad value throws `UsageError`.

namespace marbles::client {

/// Today's daily seed if none is given.
std::string chosen_seed(const Options& options);

/// Empty if none is given.
std::string chosen_name(const Options& options);

const Edition& chosen_edition(const Options& options);

const Car& chosen_car(const Options& options, const Rules& rules);

/// The stage of `--from` and `--to`, or else distance.
Goal chosen_goal(const Options& options);

std::optional<std::int64_t> chosen_finish_mm(const Options& options);

/// Zero without `--loop`.
std::int32_t chosen_laps(const Options& options);

/// With names and no seed, it has a fresh one. Says on standard error what it has read and drawn, and throws
/// if the names file cannot be used.
RacePlan chosen_plan(const Options& options);

Executor chosen_executor(const Options& options);

/// The server that is given, or else the one chosen in the game. Empty if there is none.
std::string chosen_address(const Options& options);
std::string required_address(const Options& options);

/// Throws if this build does not play the rules as pinned. Whatever signs, verifies or submits calls it
/// first.
void require_faithful_build();

/// Checks a run file as the server would. One that cannot be read is refused as `unreadable`.
proto::Checked<proto::RunFile> verify_file(const std::string& file);

/// What a run file claims, with its signature checked but without simulating it. Throws if it is unreadable.
proto::RunClaim read_claim(const std::string& file);

/// The one run whose id starts so, on `seed` unless that is empty. Throws if there is none, or more.
LibraryEntry run_starting(Library& library, const std::string& id, const std::string& seed = "");

LappedLoop::View chosen_view(const Options& options);

WatchedRace chosen_race(const Options& options, RacePlan plan, bool reduced_motion);

/// For pictures, which can take their time: the finest unless another is given.
const Quality& chosen_quality(const Options& options);

}  // namespace marbles::client
