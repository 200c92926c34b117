#pragma once

#include <string>

#include "common/run/editions.h"
#include "proto/run_file/digest.h"
#include "proto/run_file/result.h"

// Results that nobody drove, for filling a store faster than runs can be played.

namespace marbles::scenarios {

inline std::string made_up_player(std::int64_t number) {
  return proto::hex_of(proto::sha256("player " + std::to_string(number)));
}

inline proto::Result made_up_result(std::int64_t number, std::int64_t player, proto::Category category,
                                    std::int64_t distance_mm) {
  const std::string id = proto::hex_of(proto::sha256("run " + std::to_string(number)));
  return {.id = id,
          .category = std::move(category),
          .name = "Player " + std::to_string(player),
          .player = made_up_player(player),
          .ticks = static_cast<std::int32_t>(distance_mm / 150 + 1),
          .distance_mm = distance_mm,
          .state_hash = id.substr(0, 16)};
}

}  // namespace marbles::scenarios
