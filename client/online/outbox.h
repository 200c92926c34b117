#pragma once

#include "client/library/delivery.h"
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

struct SyncPlan {
  Recipient recipient;
  bool compares = true;  ///< It first finds out what the server has lost, or has got back.
  bool submits = true;
  std::function<void(const ServerInfo&)> on_info = {};
};

/// One exchange with a server, which brings it and the library into agreement. It carries out the withdrawals
/// that the player has asked for, and offers every best that may go and is not there, and the next best for
/// each that is refused. Once a request fails in a way that the next would too, no more are made, and what is
/// left is reported as waiting for the same reason.
///
/// Gives whether anything is left waiting. If the library cannot be written it still goes on, and then
/// throws.
Task<bool> sync_with_server(Host& host, Http http, SyncPlan plan, OnReport on_report);

}  // namespace marbles::client
