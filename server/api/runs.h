#pragma once

#include <boost/json/object.hpp>

#include "server/api/call.h"
#include "server/store/runs.h"

namespace marbles::server {

boost::json::object to_json(const StoredRun& run);

Answer get_run(const Call& call);
Answer get_replay(const Call& call);
Answer get_feed(const Call& call);

}  // namespace marbles::server
