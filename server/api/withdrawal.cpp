#include "server/api/withdrawal.h"

#include <boost/algorithm/hex.hpp>
#include <fmt/core.h>

#include "proto/api/withdrawal.h"
#include "proto/run_file/player_key.h"
#include "server/store/moderation.h"
#include "server/telemetry/log.h"

namespace marbles::server {
namespace {

/// A run that is here, or was.
struct KnownRun {
  std::string player;  ///< Empty if that is no longer known.
  bool stored = false;
};

std::optional<KnownRun> find_known_run(Connection& store, const std::string& id) {
  if (!proto::is_id(id)) return std::nullopt;
  if (const std::optional<std::string> player = find_player_of(store, id)) return KnownRun{*player, true};
  if (const std::optional<Removal> removal = find_removal(store, id)) return KnownRun{removal->player, false};
  return std::nullopt;
}

bool is_signed_by(const Call& call, const std::string& player) {
  const std::string& hex = call.request.signature;
  if (hex.size() != 2 * proto::signature_bytes ||
      hex.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos) {
    return false;
  }
  // Such a run is gone, so there is neither a key to check nor anything to protect.
  if (player.empty()) return true;
  return proto::signature_holds(boost::algorithm::unhex(player),
                                proto::withdrawal_message(call.database.server_id(), call.id),
                                boost::algorithm::unhex(hex));
}

}  // namespace

Answer delete_run(const Call& call) {
  const std::optional<KnownRun> run =
      call.database.read([&](Connection& store) { return find_known_run(store, call.id); });
  if (!run) return proto::refuse(proto::code::not_found, "this server has never held a run with this id");
  if (!is_signed_by(call, run->player)) {
    return proto::refuse(proto::code::bad_signature,
                         fmt::format("the header {} must be a signature for this server by the run's own key",
                                     proto::signature_header));
  }
  if (run->stored && call.database.write([&](Connection& store) { return withdraw_run(store, call.id); }) > 0)
    log(Level::info, "run withdrawn", {{"id", call.id}, {"player", run->player}});
  return Response{.status = 204, .content_type = {}, .body = {}};
}

}  // namespace marbles::server
