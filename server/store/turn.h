#pragma once

#include <chrono>
#include <mutex>

#include "server/store/connection.h"

namespace marbles::server {

/// Locks `mutex`, or throws a `StoreError` when the deadline has passed.
inline std::unique_lock<std::timed_mutex> turn_at(std::timed_mutex& mutex, std::chrono::seconds deadline) {
  // GCC 12's ThreadSanitizer does not see a lock that was taken by the steady clock.
  std::unique_lock turn(mutex, std::chrono::system_clock::now() + deadline);
  if (!turn) throw StoreError("other calls kept the database for too long");
  return turn;
}

}  // namespace marbles::server
