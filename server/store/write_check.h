#pragma once

#include <atomic>
#include <future>
#include <mutex>

#include "server/store/database.h"

namespace marbles::server {

/// Knows whether the store takes writes, at a cost that does not grow with the asking. Any thread may call
/// it.
class WriteCheck {
 public:
  /// Is told why writes fail, or nothing once they work again.
  using Report = std::function<void(const std::optional<std::string>&)>;

  WriteCheck(Database& database, Report report) : database_(database), report_(std::move(report)) {}

  /// Rehearses a write at most once a second. If that takes long, it gives what was last known.
  bool writes_work();

  /// Takes the outcome of a write.
  void note(const std::optional<std::string>& failure);

 private:
  void rehearse();

  Database& database_;
  Report report_;
  std::atomic<bool> works_ = true;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point next_rehearsal_;
  std::future<void> rehearsal_;  ///< Last, since its thread uses the rest until it is destroyed.
};

}  // namespace marbles::server
