#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>

#include "client/library/server_record.h"
#include "client/online/api.h"

namespace marbles::client {

/// What became of one request.
struct Report {
  enum class Kind : std::uint8_t { server, submission, withdrawal };

  Kind kind = Kind::server;
  std::string run_id;  ///< Empty for the server as a whole.
  Verdict verdict;
};

using OnReport = std::function<void(const Report&)>;

/// One visit to a server, which brings it and the library into agreement. Once a request fails in a way that
/// the next would too, no more are made, and what is left is reported as waiting for the same reason.
class Outbox {
 public:
  /// Asks the server who it is. If that fails, it is reported.
  Outbox(const std::filesystem::path& home, Recipient recipient, Http http, OnReport on_report);

  /// Finds out what the server has lost, or has got back, since the library last heard.
  void compare();
  /// Carries out the withdrawals that the player has asked for.
  void withdraw();
  /// Offers every best that may go and is not there, and the next best for each that is refused.
  void submit();

  /// Returns whether anything is left waiting. Throws if the library could not be written: the rest of the
  /// visit has gone on all the same.
  [[nodiscard]] bool finish() const;

 private:
  [[nodiscard]] Verdict submitted(const OwnRun& run);
  void note(const OwnRun& run, const Verdict& verdict);
  void report(const Report& report);
  void record(const std::function<void()>& write);

  std::filesystem::path home_;
  Library library_;
  ServerRecord record_;
  Consent consent_;
  Http http_;
  OnReport on_report_;
  Verdict info_;
  std::optional<Verdict> obstacle_;  ///< That ended the requests.
  bool left_waiting_ = false;
  std::string unrecorded_;  ///< Why the library could not be written.
};

}  // namespace marbles::client
