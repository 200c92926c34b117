#pragma once

#include <map>
#include <string>
#include <tuple>

#include "client/hud/track_map.h"
#include "client/platform/host.h"
#include "proto/run_file/result.h"

namespace marbles::client {

/// The shapes of the tracks on a screen's cards. Each is traced by a job of its own, when it is first asked
/// for.
class TrackOutlines {
 public:
  explicit TrackOutlines(Host& host) : host_(&host) {}

  /// Of the stage, or of how a run for distance starts. It is empty until it has been traced.
  const TrackOutline& of(const proto::Category& category);

 private:
  struct Entry {
    Task<StageOutline> tracing;
    TrackOutline line = {};
  };

  Host* host_;
  std::map<std::tuple<const Rules*, std::string, std::int32_t, std::int32_t>, Entry> entries_;
};

}  // namespace marbles::client
