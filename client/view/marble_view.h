#pragma once

#include <optional>
#include <string>

#include "client/audio/sound.h"
#include "client/view/chase_camera.h"
#include "client/view/trail.h"
#include "client/view/visible_track.h"

namespace marbles::client {

/// Follows one marble at a time, with its camera, its sounds and the track around it. It only reads the
/// simulation.
class MarbleView {
 public:
  MarbleView(const std::string& seed, const MarbleSnapshot& snapshot, Framing framing);

  /// Call after each tick. Returns how far the origin's move has carried everything.
  Vec3 observe(const MarbleSnapshot& snapshot);

  /// To another marble or another framing, at once.
  void cut(const MarbleSnapshot& snapshot, Framing framing);

  /// Moves only the camera, so that the trail and the news go on.
  void reframe(const MarbleSnapshot& snapshot, Framing framing);

  /// The world `blend` of the way from the tick before to the latest, with `subject` as its only marble.
  [[nodiscard]] Scene scene(const ShownMarble& subject, float blend) const;

  [[nodiscard]] Camera camera(float blend) const { return between(camera_before_, camera_.camera(), blend); }

  [[nodiscard]] const Framing& framing() const { return framing_; }

  /// With all that has happened since it was last taken.
  Sound take_sound();

  /// Empty if it has not happened since the last cut.
  [[nodiscard]] std::optional<float> seconds_since(Cue cue) const;

  /// From 0 to 1: how dark the picture is, to hide the jump to a respawn.
  [[nodiscard]] float fade() const { return fade_; }

  [[nodiscard]] VisibleTrack& track() { return track_; }
  [[nodiscard]] const VisibleTrack& track() const { return track_; }

 private:
  void listen(const MarbleSnapshot& snapshot, std::span<const CueEvent> cues);

  Framing framing_;
  VisibleTrack track_;
  ChaseCamera camera_;
  Camera camera_before_;
  CueDetector cue_detector_;
  Trail trail_;
  Sound sound_;
  Cell origin_;
  Vec3 position_;
  std::int32_t tick_;
  float darkness_;
  std::array<std::optional<std::int32_t>, cue_count> last_ticks_;
  bool fallen_ = false;
  float fade_ = 0;
};

}  // namespace marbles::client
