#pragma once

#include <chrono>
#include <map>
#include <optional>

#include "client/online/outbox.h"

namespace marbles::client {

/// When to try again after a sync that left something waiting: at growing intervals, and never before a
/// `Retry-After` has passed.
struct RetrySchedule {
  static constexpr std::chrono::seconds first{5};
  static constexpr std::chrono::seconds slowest{300};
  /// Neither a server nor a clock that was set back can silence the outbox for longer.
  static constexpr std::chrono::seconds longest_quiet{3600};

  std::chrono::seconds interval = first;
  std::optional<std::chrono::nanoseconds> due_in = std::chrono::nanoseconds(0);  ///< Empty if nothing waits.
  std::chrono::sys_seconds quiet_until = {};
};

/// Visits one server in the background: at once, when it is woken, and whenever a retry is due.
class Uploader {
 public:
  Uploader(Host& host, std::string server_url) : host_(&host), server_url_(std::move(server_url)) {}

  /// Call it after each change to the library.
  void wake();
  /// Returns whether there is news.
  bool advance(std::chrono::nanoseconds frame);
  /// The latest word on a run or, failing that, the reason why nothing can be sent.
  [[nodiscard]] std::optional<Report> news_of(const std::string& run_id) const;
  /// What the server last said of itself.
  [[nodiscard]] const ServerInfo& info() const { return info_; }

 private:
  Task<> synchronise();
  Task<bool> sync_unless_quiet();
  Task<HttpResult> ask(HttpRequest request);
  void note(const Report& report);

  Host* host_;
  std::string server_url_;
  ServerInfo info_;
  RetrySchedule retries_;
  bool is_woken_ = false;
  bool is_compared_ =
      false;  ///< Since the start, and since the server last failed, as it would for a restore.
  bool has_news_ = false;
  std::map<std::string, Report> news_;  ///< By run id; the empty id stands for all runs.
  Task<> sync_;
};

}  // namespace marbles::client
