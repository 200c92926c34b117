#pragma once

#include <boost/json/object.hpp>

#include "server/api/call.h"
#include "server/store/runs.h"

namespace marbles::server {

/// The run that the path names.
proto::Checked<StoredRun> look_up_run(const Call& call);
proto::Checked<std::string> look_up_run_file(const Call& call);

boost::json::object to_json(const StoredRun& run);

Answer get_run(const Call& call);
Answer get_replay(const Call& call);
Answer get_feed(const Call& call);
Answer get_held_runs(const Call& call);

}  // namespace marbles::server
