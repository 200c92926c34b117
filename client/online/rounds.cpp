#include "client/online/rounds.h"

#include <algorithm>
#include <utility>

namespace marbles::client {
namespace {

constexpr std::chrono::seconds slowest_retry{300};

/// Neither a server nor a clock that was set back can silence the outbox for longer.
constexpr std::chrono::seconds longest_quiet{3600};

}  // namespace

std::optional<std::chrono::seconds> Rounds::make(std::chrono::sys_seconds now, const OnVerdict& on_verdict) {
  try {
    if (!deliver(now, on_verdict)) {
      retry_ = first_retry;
      return std::nullopt;
    }
  } catch (const std::exception& error) {
    on_verdict("", local_verdict(Outcome::waiting, "library_failed", error.what()));
  }
  return std::max(std::exchange(retry_, std::min(2 * retry_, slowest_retry)), quiet_until_ - now);
}

bool Rounds::deliver(std::chrono::sys_seconds now, const OnVerdict& on_verdict) {
  Library library(home_);
  const std::chrono::sys_seconds recorded{std::chrono::seconds(library.server_at(server_url_).quiet_until)};
  if (recorded <= now + longest_quiet) quiet_until_ = std::max(quiet_until_, recorded);
  if (quiet_until_ > now + longest_quiet) quiet_until_ = now;

  const Http heeding = [&](const HttpRequest& request) -> tl::expected<HttpReply, std::string> {
    if (now < quiet_until_) return tl::unexpected<std::string>("it has asked for a pause");
    auto reply = http_(request);
    if (reply && reply->status >= 400) quiet_until_ = now + std::clamp(reply->retry_after, {}, longest_quiet);
    return reply;
  };
  const bool left_waiting = deliver_outbox(library, server_url_, heeding, on_verdict);
  if (now < quiet_until_ && quiet_until_ != recorded)
    library.record_server(server_url_,
                          {library.server_at(server_url_).id, quiet_until_.time_since_epoch().count()});
  return left_waiting;
}

}  // namespace marbles::client
