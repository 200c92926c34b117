#pragma once

#include <vector>

#include "client/meshes/placed_mesh.h"
#include "client/scene/scene.h"
#include "common/loop/loop.h"

namespace marbles::client {

/// Every part and prop of a loop, each with its own mesh.
std::vector<PlacedMesh> placed_meshes_of(const Loop& loop, const Palette& palette);

/// The ground, the track, the decor and the fans' blades. It borrows the loop and the palette.
class LoopScenery {
 public:
  LoopScenery(const Loop& loop, const Palette& palette);

  /// With the blades as they stand after `seconds`. It builds no mesh.
  [[nodiscard]] std::vector<ShownModel> models(float seconds) const;

 private:
  std::vector<ShownModel> models_;
  std::vector<glm::vec3> axes_;  ///< Of each model after the first.
};

/// Around all of the track.
Box bounds_of(const Loop& loop);

}  // namespace marbles::client
