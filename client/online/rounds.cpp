#include "client/online/rounds.h"

#include <algorithm>
#include <utility>

namespace marbles::client {
namespace {

constexpr std::chrono::seconds slowest_retry{300};

/// Neither a server nor a clock that was set back can silence the outbox for longer.
constexpr std::chrono::seconds longest_quiet{3600};

}  // namespace

std::optional<std::chrono::seconds> Rounds::make(std::chrono::sys_seconds now, const OnReport& on_report) {
  try {
    if (!deliver(now, on_report)) {
      retry_ = first_retry;
      return std::nullopt;
    }
  } catch (const std::exception& error) {
    is_compared_ = false;
    on_report({Report::Kind::server, "", local_verdict(Outcome::waiting, "library_failed", error.what())});
  }
  return std::max(std::exchange(retry_, std::min(2 * retry_, slowest_retry)), quiet_until_ - now);
}

bool Rounds::deliver(std::chrono::sys_seconds now, const OnReport& on_report) {
  Library library(home_);
  ServerRecord record(library, server_url_);
  const std::chrono::sys_seconds recorded{std::chrono::seconds(record.server().quiet_until)};
  if (recorded <= now + longest_quiet) quiet_until_ = std::max(quiet_until_, recorded);
  if (quiet_until_ > now + longest_quiet) quiet_until_ = now;

  const Http heeding = [&](const HttpRequest& request) -> tl::expected<HttpReply, std::string> {
    if (now < quiet_until_) return tl::unexpected<std::string>("it has asked for a pause");
    auto reply = http_(request);
    if (reply && reply->status >= 400) quiet_until_ = now + std::clamp(reply->retry_after, {}, longest_quiet);
    return reply;
  };
  const bool compares = !std::exchange(is_compared_, true);
  Outbox outbox(home_, {server_url_, Consent::chosen_runs}, heeding, [&](const Report& report) {
    if (stops_requests(report.verdict)) is_compared_ = false;
    on_report(report);
  });
  if (compares) outbox.compare();
  outbox.withdraw();
  outbox.submit();
  const bool left_waiting = outbox.finish();
  if (now < quiet_until_ && quiet_until_ != recorded)
    record.set_server({record.server().id, quiet_until_.time_since_epoch().count()});
  return left_waiting;
}

}  // namespace marbles::client
