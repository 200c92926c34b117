#include "server/api/runs.h"

#include <spdlog/spdlog.h>

#include "proto/run_file.h"
#include "server/http/reply.h"

namespace marbles::server {
namespace {

auto no_such_run() { return proto::refuse(proto::code::not_found, "there is no run with this id"); }

boost::json::object to_json(const StoredRun& run) {
  boost::json::object object = proto::to_json(run.result);
  object["submitted_at"] = run.submitted_at;
  return object;
}

Answer receipt(Store& store, const std::string& id, bool is_new) {
  const std::optional<StoredRun> run = store.find(id);
  if (!run) return no_such_run();
  const Standing standing = store.standing_of(run->result);
  boost::json::object object = to_json(*run);
  object["rank"] = standing.rank;
  object["personal_best"] = standing.personal_best;
  Response response = json_reply(object, is_new ? 201 : 200);
  if (is_new) response.headers.emplace_back("Location", "/v1/runs/" + id);
  return response;
}

}  // namespace

Answer post_run(const Call& call) {
  const proto::Checked<proto::Envelope> envelope = proto::open_envelope(call.body);
  if (!envelope) return tl::unexpected(envelope.error());
  if (call.store.find(envelope->id)) return receipt(call.store, envelope->id, false);

  return proto::verify_run(*envelope).and_then([&](const proto::Result& result) {
    // The same run may be arriving on another thread. The store lets only one of them add it.
    const bool is_new = call.store.add(result, call.body);
    if (is_new) spdlog::info("verified run {}: {} mm", result.id, result.distance_mm);
    return receipt(call.store, result.id, is_new);
  });
}

Answer get_run(const Call& call) {
  const std::optional<StoredRun> run = call.store.find(call.id);
  if (!run) return no_such_run();
  return json_reply(to_json(*run));
}

Answer get_replay(const Call& call) {
  std::optional<std::string> file = call.store.file_of(call.id);
  if (!file) return no_such_run();
  // The id has just matched a stored one, so it is plain hex.
  return Response{200,
                  "application/octet-stream",
                  std::move(*file),
                  {{"Content-Disposition", fmt::format("attachment; filename=\"{}.mrun\"", call.id)}}};
}

}  // namespace marbles::server
