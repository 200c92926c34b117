#pragma once

#include <condition_variable>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "client/online/api.h"

namespace marbles::client {

/// Delivers the outbox on a thread of its own, so that the network never holds up a frame. It tries at
/// once, again when told of a new run, and at growing intervals while anything waits.
class Courier {
 public:
  Courier(std::filesystem::path home, const std::string& server_url);
  Courier(const Courier&) = delete;
  Courier& operator=(const Courier&) = delete;
  Courier(Courier&&) = delete;
  Courier& operator=(Courier&&) = delete;
  ~Courier() { stop_.request_stop(); }

  void wake();

  /// The latest word on a run or, failing that, the reason why nothing can be sent.
  [[nodiscard]] std::optional<Verdict> news_of(const std::string& run_id) const;

 private:
  void work();
  bool deliver();
  void note(const std::string& run_id, const Verdict& verdict);

  std::filesystem::path home_;
  std::stop_source stop_;
  Http http_;
  mutable std::mutex mutex_;
  std::condition_variable_any wakes_;
  bool woken_ = false;
  std::map<std::string, Verdict> news_;  ///< By run id; the empty id stands for all runs.
  std::jthread thread_;                  ///< Last, so that it ends before the rest goes.
};

}  // namespace marbles::client
