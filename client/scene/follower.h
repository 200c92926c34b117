#pragma once

#include <optional>
#include <string>

#include "client/scene/chase_camera.h"
#include "client/scene/sound.h"
#include "client/scene/stage.h"
#include "client/scene/wake.h"

namespace marbles::client {

/// Follows one marble at a time, and keeps all that eye and ear need around it, apart from the marbles. It
/// never changes what it watches.
class Follower {
 public:
  Follower(const std::string& seed, const Sighting& sighting, Framing framing);

  /// Call after each tick. Returns how far the origin's move has carried everything.
  Vec3 observe(const Sighting& sighting);

  /// To another marble or another framing, at once.
  void cut(const Sighting& sighting, Framing framing);

  /// The world `blend` of the way from the tick before to the latest, with `subject` as its only marble.
  [[nodiscard]] Scene scene(const ShownMarble& subject, float blend) const;

  [[nodiscard]] Camera camera(float blend) const { return between(camera_before_, camera_.camera(), blend); }

  /// With all that has happened since it was last taken.
  Sound take_sound();

  /// Empty if it has not happened since the last cut.
  [[nodiscard]] std::optional<float> seconds_since(Cue cue) const;

  /// From 0 to 1: how dark the picture is, to hide the jump to a respawn.
  [[nodiscard]] float veil() const { return veil_; }

  [[nodiscard]] Stage& stage() { return stage_; }
  [[nodiscard]] const Stage& stage() const { return stage_; }

 private:
  void listen(const Sighting& sighting, std::span<const Happening> happenings);

  Framing framing_;
  Stage stage_;
  ChaseCamera camera_;
  Camera camera_before_;
  Witness witness_;
  Wake wake_;
  Sound sound_;
  Cell origin_;
  Vec3 position_;
  std::int32_t tick_;
  std::array<std::optional<std::int32_t>, cue_count> last_ticks_;
  bool fallen_ = false;
  float veil_ = 0;
};

}  // namespace marbles::client
