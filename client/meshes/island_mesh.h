#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <utility>

#include "client/meshes/biome.h"
#include "common/endless/island.h"

namespace marbles::client {

inline constexpr std::array<Vec2, 4> compass{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// An island's columns, by where they stand. It borrows them.
class Ground {
 public:
  Ground(std::span<const Column> columns, Cell origin) : columns_(columns), origin_(origin) {
    for (const Column& column : columns) by_spot_[{column.x, column.z}] = &column;
  }

  [[nodiscard]] std::span<const Column> columns() const { return columns_; }
  [[nodiscard]] Block block(const Column& column) const { return block_of(column, origin_); }

  /// The middle of its top.
  [[nodiscard]] Vec3 top(const Column& column) const {
    const Block own = block(column);
    const Vec3 middle = mix(own.box.low, own.box.high, 0.5F);
    return at_height(from_above(middle), top_at(own, middle));
  }

  /// The column some whole metres away from another. Null at sea.
  [[nodiscard]] const Column* beside(const Column& column, Vec2 metres) const {
    return at(column.x + static_cast<std::int32_t>(metres.x), column.z + static_cast<std::int32_t>(metres.z));
  }

  [[nodiscard]] const Column* at(std::int32_t x, std::int32_t z) const {
    const auto found = by_spot_.find({x, z});
    return found == by_spot_.end() ? nullptr : found->second;
  }

 private:
  std::span<const Column> columns_;
  Cell origin_;
  std::map<std::pair<std::int32_t, std::int32_t>, const Column*> by_spot_;
};

/// The exposed faces of an island's columns: turf on top and rock below.
Mesh island_mesh(const Ground& ground, const IslandLook& look);

}  // namespace marbles::client
