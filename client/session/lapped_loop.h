#pragma once

#include <cstdint>
#include <string>

#include "client/session/watched_race.h"
#include "client/view/loop_cameras.h"

namespace marbles::client {

/// A race round a seed's loop that never ends, with cameras for looking at the track.
class LappedLoop final : public Session {
 public:
  enum class View : std::uint8_t { orbit, follow, ground };

  LappedLoop(const std::string& seed, View first_view, bool reduced_motion = false);

  void tick(Input player) override;
  [[nodiscard]] Scene scene(float blend) const override;
  [[nodiscard]] std::size_t marbles() const override { return watched_.marbles(); }
  Sound take_sound() override;

  [[nodiscard]] const WatchedRace& watched() const { return watched_; }
  [[nodiscard]] const LoopTrack& track() const { return *watched_.plan().loop; }

  View view;
  Orbit orbit;
  bool orbit_drifts;  ///< Until the viewer takes hold of it.

 private:
  WatchedRace watched_;
  Stands stands_;
};

}  // namespace marbles::client
