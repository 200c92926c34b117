#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "common/physics/bodies.h"
#include "common/physics/contacts.h"
#include "common/physics/terrain.h"
#include "common/physics/tuning.h"

namespace marbles {

/// Moves marbles through terrain. It holds only scratch space: all state is in the `Bodies`.
class Solver {
 public:
  /// Advances every marble by one tick.
  void step(Bodies& bodies, std::span<const Terrain* const> terrains, const PhysicsTuning& tuning);

 private:
  /// One that a marble may reach within the tick.
  struct Solid {
    const Terrain* terrain;
    std::size_t number;
    Vec3 terrain_position;
  };

  void find_solids(const Bodies& bodies, std::span<const Terrain* const> terrains,
                   const PhysicsTuning& tuning);
  [[nodiscard]] Contacts contacts_of(std::size_t marble, Vec3 centre, const PhysicsTuning& tuning) const;
  void substep(Bodies& bodies, const PhysicsTuning& tuning) const;

  std::vector<Solid> solids_;             ///< Marble by marble.
  std::vector<std::size_t> first_solid_;  ///< For each marble, and then the end.
};

}  // namespace marbles
