#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>

#include "client/online/outbox.h"

namespace marbles::client {

/// Decides when the outbox goes to one server. While anything waits it tries at growing intervals, and never
/// before a `Retry-After` has passed, even one that an earlier start of the game was given.
class Rounds {
 public:
  Rounds(std::filesystem::path home, std::string server_url, Http http)
      : home_(std::move(home)), server_url_(std::move(server_url)), http_(std::move(http)) {}

  /// Returns how long to wait before the next, or nothing if there is no need for one.
  std::optional<std::chrono::seconds> make(std::chrono::sys_seconds now, const OnReport& on_report);

 private:
  static constexpr std::chrono::seconds first_retry{5};

  bool deliver(std::chrono::sys_seconds now, const OnReport& on_report);

  std::filesystem::path home_;
  std::string server_url_;
  Http http_;
  bool is_compared_ =
      false;  ///< Since the start, and since the server last failed, as it would for a restore.
  std::chrono::seconds retry_ = first_retry;
  std::chrono::sys_seconds quiet_until_;
};

}  // namespace marbles::client
