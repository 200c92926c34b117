#pragma once

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "client/online/rounds.h"

namespace marbles::client {

/// Makes the outbox's rounds on a thread of its own, so that the network never holds up a frame: at once,
/// again when told of a new run, and whenever a retry is due. Destroying it can take a second.
class Courier {
 public:
  Courier(const std::filesystem::path& home, const std::string& server_url);

  void wake();

  /// The latest word on a run or, failing that, the reason why nothing can be sent.
  [[nodiscard]] std::optional<Report> news_of(const std::string& run_id) const;

  /// Grows with each piece of news.
  [[nodiscard]] std::int64_t revision() const { return revision_; }

 private:
  void work(Rounds rounds, const std::stop_token& stop);

  mutable std::mutex mutex_;
  std::condition_variable_any wakes_;
  bool woken_ = false;
  std::map<std::string, Report> news_;  ///< By run id; the empty id stands for all runs.
  std::atomic<std::int64_t> revision_ = 0;
  std::jthread thread_;  ///< Last, so that it ends before the rest goes.
};

}  // namespace marbles::client
