#pragma once

#include <boost/json/object.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace marbles::proto {

/// Who drove is the player's own word: no simulation can tell.
inline constexpr std::string_view human_driver = "human";
inline constexpr std::string_view bot_driver = "bot";

/// What a run is ranked under.
struct Category {
  std::string rules;
  std::string seed;
  std::string car;
  std::string driver;

  friend bool operator==(const Category&, const Category&) = default;
};

/// What the simulation made of a run.
struct Result {
  std::string id;
  Category category;
  std::string name;
  std::string player;
  std::int32_t ticks = 0;
  std::int64_t distance_mm = 0;
  std::int32_t falls = 0;
  std::string state_hash;

  friend bool operator==(const Result&, const Result&) = default;
};

inline boost::json::object to_json(const Result& result) {
  const Category& category = result.category;
  return {{"id", result.id},
          {"rules", category.rules},
          {"seed", category.seed},
          {"car", category.car},
          {"name", result.name},
          {"player", result.player},
          {"driver", category.driver},
          {"ticks", result.ticks},
          {"distance_mm", result.distance_mm},
          {"falls", result.falls},
          {"state_hash", result.state_hash}};
}

}  // namespace marbles::proto
