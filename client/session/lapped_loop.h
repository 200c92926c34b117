#pragma once

#include <boost/core/noncopyable.hpp>

#include "client/meshes/loop_scenery.h"
#include "client/session/session.h"
#include "common/loop/lapper.h"

namespace marbles::client {

/// A seed's closed track, with a marble lapping it and a camera on it. Its scenes borrow from it.
class LappedLoop final : public Session, boost::noncopyable {
 public:
  enum class View : std::uint8_t { orbit, follow, ground };

  LappedLoop(std::string seed, View view);

  void tick(Input player) override;
  [[nodiscard]] Scene scene(float blend) const override;
  void show(View view);
  /// The fog keeps its distance from whatever a camera looks at.
  static void place_fog(Scene& scene);

  [[nodiscard]] const std::string& seed() const { return seed_; }
  [[nodiscard]] const Loop& loop() const { return loop_; }
  [[nodiscard]] const Lapper& lapper() const { return lapper_; }
  [[nodiscard]] View view() const { return view_; }
  [[nodiscard]] std::int64_t ticks() const { return ticks_; }

  Orbit orbit;
  bool orbit_drifts = true;  ///< Until the viewer takes hold of it.

 private:
  struct Moment {
    Camera camera;
    ShownMarble marble;
  };

  [[nodiscard]] Camera camera() const;
  [[nodiscard]] Vec3 nearest_stand() const;

  std::string seed_;
  Loop loop_;
  Palette palette_;
  LoopScenery scenery_;
  Lapper lapper_;
  View view_;
  std::vector<Vec3> stands_;  ///< Where the ground camera may be.
  Vec3 stand_;
  Vec3 trailing_;  ///< The follow camera's eye.
  std::int64_t ticks_ = 0;
  Moment before_;
  Moment latest_;
};

}  // namespace marbles::client
