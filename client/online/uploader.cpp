#include "client/online/uploader.h"

#include <algorithm>

#include "client/library/server_record.h"

namespace marbles::client {

void Uploader::wake() {
  is_woken_ = true;
  news_.erase("");
}

bool Uploader::advance(std::chrono::nanoseconds frame) {
  if (retries_.due_in) *retries_.due_in -= frame;
  if (!sync_.is_running() &&
      (std::exchange(is_woken_, false) || (retries_.due_in && retries_.due_in->count() <= 0)))
    sync_ = synchronise();
  return std::exchange(has_news_, false);
}

std::optional<Report> Uploader::news_of(const std::string& run_id) const {
  const auto news = news_.contains(run_id) ? news_.find(run_id) : news_.find("");
  return news == news_.end() ? std::nullopt : std::optional(news->second);
}

void Uploader::note(const Report& report) {
  if (report.kind == Report::Kind::server || stops_requests(report.verdict)) is_compared_ = false;
  news_[report.run_id] = report;
  has_news_ = true;
}

Task<> Uploader::synchronise() {
  bool left_waiting = true;
  try {
    Task syncing = sync_unless_quiet();
    left_waiting = co_await syncing;
  } catch (const std::exception& error) {
    note({Report::Kind::server, "", local_verdict(Outcome::waiting, "library_failed", error.what())});
  }
  has_news_ = true;
  retries_.due_in = std::max(retries_.interval, retries_.quiet_until - host_->now());
  retries_.interval = std::min(2 * retries_.interval, RetrySchedule::slowest);
  if (!left_waiting) retries_ = {.due_in = std::nullopt};
}

/// A `Retry-After` is kept in the library, so that it also holds for the next start.
Task<bool> Uploader::sync_unless_quiet() {
  const auto record = [host = host_, url = server_url_] {
    return ServerRecord(Library(host->data_folder()), url);
  };
  Task reading = host_->storage().run([record] { return record().server().quiet_until; });
  const std::int64_t unix_time = co_await reading;
  const std::chrono::sys_seconds recorded{std::chrono::seconds(unix_time)};
  retries_.quiet_until = std::max(retries_.quiet_until, recorded);
  if (retries_.quiet_until > host_->now() + RetrySchedule::longest_quiet) retries_.quiet_until = {};

  Task syncing = sync_with_server(*host_, std::bind_front(&Uploader::ask, this),
                                  {.recipient = {server_url_, Consent::chosen_runs},
                                   .compares = !std::exchange(is_compared_, true),
                                   .on_info = [this](const ServerInfo& info) { info_ = info; }},
                                  std::bind_front(&Uploader::note, this));
  const bool left_waiting = co_await syncing;
  if (host_->now() < retries_.quiet_until && retries_.quiet_until != recorded) {
    host_->storage().run([record, until = retries_.quiet_until] {
      record().set_server({record().server().id, until.time_since_epoch().count()});
    });
  }
  co_return left_waiting;
}

Task<HttpResult> Uploader::ask(HttpRequest request) {
  if (host_->now() < retries_.quiet_until) co_return tl::unexpected<std::string>("it has asked for a pause");
  Task asking = host_->fetch(server_url_, request);
  const HttpResult reply = co_await asking;
  if (reply && reply->status >= 400)
    retries_.quiet_until = host_->now() + std::clamp(reply->retry_after, {}, RetrySchedule::longest_quiet);
  co_return reply;
}

}  // namespace marbles::client
