#include "server/api/runs.h"

#include <fmt/core.h>

#include "proto/digest.h"
#include "server/api/parameters.h"
#include "server/http/reply.h"

namespace marbles::server {
namespace {

template <typename Thing>
proto::Checked<Thing> find_by_run_id(const Call& call,
                                     std::optional<Thing> (*find)(Connection&, const std::string&)) {
  if (proto::is_id(call.id)) {
    if (auto found = call.database.read([&](Connection& store) { return find(store, call.id); }))
      return std::move(*found);
  }
  return proto::refuse(proto::code::not_found, "there is no run with this id");
}

}  // namespace

proto::Checked<StoredRun> look_up_run(const Call& call) { return find_by_run_id(call, find_run); }

proto::Checked<std::string> look_up_run_file(const Call& call) { return find_by_run_id(call, find_file); }

boost::json::object to_json(const StoredRun& run) {
  boost::json::object object = proto::to_json(run.result);
  object["submitted_at"] = run.submitted_at;
  return object;
}

Answer get_run(const Call& call) {
  return look_up_run(call).map([](const StoredRun& run) { return json_reply(to_json(run)); });
}

Answer get_replay(const Call& call) {
  return look_up_run_file(call).map([&](std::string file) {
    // The id has just matched a stored one, so it is plain hex.
    return Response{200,
                    "application/octet-stream",
                    std::move(file),
                    {{"Content-Disposition", fmt::format("attachment; filename=\"{}.mrun\"", call.id)}}};
  });
}

Answer get_feed(const Call& call) {
  return read_count(call, "after").and_then([&](std::int64_t after) {
    return read_limit(call).map([&](std::int64_t limit) {
      const std::vector<StoredRun> found =
          call.database.read([&](Connection& store) { return public_runs_after(store, after, limit); });
      boost::json::array runs;
      for (const StoredRun& run : found) runs.emplace_back(to_json(run));
      const std::int64_t next = found.empty() ? after : found.back().number;
      return json_reply({{"runs", std::move(runs)}, {"next", std::to_string(next)}});
    });
  });
}

}  // namespace marbles::server
