#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/session/contest.h"

namespace marbles::client {

/// A few words on what has just happened in a race.
struct RaceCall {
  /// From the least to the most important.
  enum class Kind : std::uint8_t { overtake, fall, lead, gate, last_stretch, photo_finish, prize };

  Kind kind = Kind::overtake;
  std::optional<std::uint32_t> grid;  ///< Of the racer whose name goes before the text.
  std::string text;
  std::int32_t tick = 0;
};

inline constexpr std::int32_t call_ticks = 5 * ticks_per_second / 2;

/// Calls a race, one call at a time. Only a more important one cuts another short.
class Commentary {
 public:
  /// Call after each tick.
  void observe(const RacePlan& plan, const Race& race, const Contest& contest, bool is_photo_finish);

  /// The latest, however old.
  [[nodiscard]] const std::optional<RaceCall>& call() const { return call_; }

 private:
  bool say(RaceCall::Kind kind, std::optional<std::uint32_t> grid, std::string text);
  /// Returns whether the front of the field is going round in one, where places mean nothing.
  bool call_mixer(const Race& race);
  void call_finish(const RacePlan& plan, const Race& race, const Contest& contest);
  void call_lead(const RacePlan& plan, const Race& race, const Contest& contest);
  void call_falls(const Race& race, const Contest& contest);
  void call_overtakes(const Contest& contest);

  std::int32_t tick_ = 0;
  std::optional<RaceCall> call_;
  std::optional<std::uint32_t> leader_;  ///< As last called.
  std::vector<std::uint32_t> front_;     ///< The first few, a moment ago.
  std::size_t prizes_called_ = 0;
  bool is_mixing_ = false;
  bool is_photo_finish_ = false;
  bool has_called_last_lap_ = false;
  bool has_called_last_stretch_ = false;
};

}  // namespace marbles::client
