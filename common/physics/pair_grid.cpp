#include "common/physics/pair_grid.h"

#include <algorithm>
#include <array>
#include <span>

#include "common/math/lane_choice.h"
#include "common/physics/body_lanes.h"

namespace marbles {
namespace {

/// Metres. Covers what other marbles and the track can add to a marble's travel within one tick.
constexpr float travel_margin = 0.02F;

// The grid lies flat and wraps around. Its cells are twice the reach wide, so a search covers four.
constexpr std::uint32_t grid_side = 64;

std::uint32_t cell_of(float metres) {
  constexpr float farthest = 65536;  // Cells. The offset makes the cast round down.
  return static_cast<std::uint32_t>(
      static_cast<std::int32_t>(bounded(metres * (0.5F / search_reach), -farthest, farthest) + farthest));
}

constexpr std::uint32_t slot_of(std::uint32_t x, std::uint32_t z) {
  return x % grid_side + z % grid_side * grid_side;
}

/// Marbles sorted into cells. Those of a cell lie side by side, the latest first, so that a marble is
/// compared with a whole register of them at once.
class PairGrid {
 public:
  PairGrid(std::span<const std::uint32_t> marbles, const Bodies& bodies)
      : entries_(marbles.size()),
        places_(marbles.size()),
        positions_(marbles.size() + most_lanes),
        strides_(marbles.size() + most_lanes) {
    for (std::size_t place = 0; place < marbles.size(); ++place) {
      Entry& entry = entries_[place];
      entry.stride = stride_of(bodies, marbles[place]);
      entry.position = bodies.position[marbles[place]] + entry.stride;
      entry.slot = slot_of(cell_of(entry.position.x), cell_of(entry.position.z));
      ++cells_[entry.slot].count;
    }
    share_out_room();
    for (std::uint32_t place = 0; place < entries_.size(); ++place) {
      const auto& [position, stride, slot] = entries_[place];
      const std::uint32_t index = cells_[slot].end - ++cells_[slot].count;
      positions_.set(index, position);
      strides_.set(index, stride);
      places_[index] = place;
    }
    for (const Entry& entry : entries_) cells_[entry.slot].count = 0;
  }

  [[nodiscard]] Box reach() const {
    Box box = box_around(entries_.front().position, 0);
    for (const Entry& entry : entries_) box = merged(box, {entry.position, entry.position});
    return merged(box_around(box.low, search_reach), box_around(box.high, search_reach));
  }

  /// Compares each marble with those before it. A cell's count takes a marble in once that has had its turn.
  template <typename Real>
  void search(std::vector<Pair>& pairs, float marble_radius) {
    constexpr std::uint32_t width = width_of<Real>;
    std::vector<Match> matches(2 * entries_.size());
    std::size_t count = 0;
    for (std::uint32_t place = 0; place < entries_.size(); ++place) {
      if (matches.size() <= count + place) matches.resize(2 * (count + place));
      const Entry& own = entries_[place];
      const BasicVec3<Real> position = for_all<Real>(own.position);
      const BasicVec3<Real> stride = for_all<Real>(own.stride);
      const std::uint32_t x = cell_of(own.position.x - search_reach);
      const std::uint32_t z = cell_of(own.position.z - search_reach);
#pragma GCC unroll 4
      for (std::uint32_t corner = 0; corner < 4; ++corner) {
        const Cell cell = cells_[slot_of(x + corner % 2, z + corner / 2)];
        for (std::uint32_t first = cell.end - cell.count; first < cell.end; first += width) {
          const BasicVec3<Real> apart = position - load<Real>(positions_, first);
          const Real reach = 2 * marble_radius + travel_margin + length(stride - load<Real>(strides_, first));
          const std::uint32_t in_cell = (1U << std::min(cell.end - first, width)) - 1;
          const std::uint32_t near = bits_of(dot(apart, apart) < reach * reach) & in_cell;
          // Written always and counted sometimes, because a branch here is a toss of a coin.
          matches[count] = {place, first, near};
          count += near != 0 ? 1U : 0U;
        }
      }
      ++cells_[own.slot].count;
    }
    list_pairs(std::span(matches).first(count), pairs);
  }

 private:
  /// A marble as it will be halfway through the tick.
  struct Entry {
    Vec3 position;
    Vec3 stride;
    std::uint32_t slot = 0;
  };

  /// Its marbles are the `count` that come before `end` in the sorted arrays.
  struct Cell {
    std::uint32_t end = 0;
    std::uint32_t count = 0;
  };

  /// The marbles of one register that are near another.
  struct Match {
    std::uint32_t place = 0;
    std::uint32_t first = 0;  ///< In the sorted arrays.
    std::uint32_t lanes = 0;
  };

  /// Gives each cell as much of the sorted arrays as it has counted, and empties it.
  void share_out_room() {
    std::uint32_t taken = 0;
    for (const Entry& entry : entries_) {
      Cell& cell = cells_[entry.slot];
      taken += cell.count;
      cell = {cell.count > 0 ? taken : cell.end, 0};
    }
  }

  void list_pairs(std::span<const Match> matches, std::vector<Pair>& pairs) const {
    for (const Match& match : matches) {
      for_each_bit(match.lanes,
                   [&](std::size_t lane) { pairs.push_back({places_[match.first + lane], match.place}); });
    }
  }

  std::vector<Entry> entries_;
  std::array<Cell, std::size_t{grid_side} * grid_side> cells_;
  std::vector<std::uint32_t> places_;
  Vec3Array positions_;
  Vec3Array strides_;
};

}  // namespace

std::optional<Box> find_pairs(Neighbours& neighbours, const Bodies& bodies, float marble_radius,
                              std::size_t lanes) {
  neighbours.pairs.clear();
  if (neighbours.marbles.empty()) return std::nullopt;
  PairGrid grid(neighbours.marbles, bodies);
  in_lanes(lanes, [&]<typename Real>() { grid.search<Real>(neighbours.pairs, marble_radius); });
  return grid.reach();
}

}  // namespace marbles
