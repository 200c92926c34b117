#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "common/kit/grid.h"
#include "common/physics/box_index.h"
#include "common/physics/contacts.h"
#include "common/physics/solids.h"

namespace marbles {

struct Solids {
  std::vector<Channel> channel;
  std::vector<Block> blocks = {};
  std::vector<Pin> pins = {};
};

/// All that a marble can hit in one part of the world, in metres from that part's own origin.
class Terrain {
 public:
  Terrain(Cell origin, Solids solids);

  [[nodiscard]] Cell origin() const { return origin_; }
  [[nodiscard]] const Solids& solids() const { return solids_; }

  [[nodiscard]] const Box& bounds() const { return index_.bounds(); }

  /// The height over a solid's floor up to which a marble between its rims can touch nothing but its trough.
  /// Empty if it is no such channel.
  [[nodiscard]] std::optional<float> clear_height(std::size_t solid) const {
    return solid < clear_heights_.size() ? clear_heights_[solid] : std::nullopt;
  }

  /// Calls `visit` with the number of each solid that may reach into `region`.
  template <typename Visit>
  void for_each_in(const Box& region, Visit visit) const {
    index_.for_each_in(region, visit);
  }

  /// Adds the surfaces of one solid that lie within `reach` of `centre`.
  void collide(std::size_t solid, Vec3 centre, float reach, Contacts& contacts) const;

 private:
  /// How far a point is from the nearest centreline of some spans. Very far, if it is abreast of none.
  [[nodiscard]] float offset_from(SpanRange spans, Vec3 point) const;

  Cell origin_;
  Solids solids_;
  BoxIndex index_;  ///< Channel, then blocks, then pins.
  std::vector<std::optional<float>> clear_heights_;
};

}  // namespace marbles
