#pragma once

#include "server/http/rate_limiter.h"
#include "server/service/router.h"

namespace marbles::server {

/// All that the server does, without the network.
class Service {
 public:
  /// A client may also make this many reads for each submission that it is allowed.
  static constexpr std::int64_t reads_per_submission = 60;

  /// `rate_limit` is in submissions a minute for each client. Zero lifts all limits.
  Service(Database& database, Metrics& metrics, std::int64_t rate_limit);

  /// For one thread at a time.
  Admission admit(const Request& request);

  /// For any thread. Every failure becomes a response.
  Reply answer(const Request& request);

 private:
  struct Kept {
    std::int64_t revision = 0;
    Reply reply;
  };

  Reply kept_or_fresh(const Match& match, const Request& request);
  Response fresh(const Match& match, const Request& request);

  Database& database_;
  Metrics& metrics_;
  std::int64_t rate_limit_;
  RateLimiter submissions_;
  RateLimiter reads_;
  CourseCache courses_;
  Lru<Kept> kept_;
};

}  // namespace marbles::server
