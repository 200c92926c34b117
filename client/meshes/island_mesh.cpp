#include "client/meshes/island_mesh.h"

#include <algorithm>

#include "common/random/rng.h"

namespace marbles::client {
namespace {

constexpr float turf_depth = 0.22F;  // Metres.

/// An upright band on a block's flank, by its heights at the flank's two corners.
struct Band {
  std::array<float, 2> low;
  std::array<float, 2> high;
};

class ColumnMesher {
 public:
  ColumnMesher(Mesh& mesh, const Ground& ground, const Column& column, const IslandLook& look)
      : mesh_(mesh),
        ground_(ground),
        column_(column),
        block_(ground.block(column)),
        centre_(ground.top(column) - world_up * 0.05F) {
    Rng rng = Family("island").rng(column.x, column.z);
    const float patch = Family("patch").rng(column.x >> 1, column.z >> 1).real(-0.6F, 0.7F);
    turf_ = {mix(look.palette.grass, look.stain, std::max(patch, 0.F) * 0.4F) * rng.real(0.86F, 1.06F)};
    rock_ = {mix(look.palette.rock, look.stain, std::max(patch, 0.F)) * rng.real(0.8F, 1.1F), Finish::strata};
  }

  void add() {
    const auto [low, high] = block_.box;
    const auto top = [&](float x, float z) { return Vec3{x, top_at(block_, {x, 0, z}), z}; };
    const std::size_t first = mesh_.vertices.size();
    mesh_.add_facet({top(low.x, low.z), top(high.x, low.z), top(high.x, high.z), top(low.x, high.z)}, centre_,
                    turf_);
    for (Vertex& corner : std::span(mesh_.vertices).subspan(first))
      corner.colour = corner.colour * openness_at(corner.position);
    const std::size_t first_below = mesh_.vertices.size();
    mesh_.add_facet({low, {high.x, low.y, low.z}, {high.x, low.y, high.z}, {low.x, low.y, high.z}}, centre_,
                    {rock_.colour});
    for (const Vec2 out : compass) add_flank(out);
    // The rock darkens and cools with depth.
    for (Vertex& vertex : std::span(mesh_.vertices).subspan(first_below)) {
      const float depth = bounded((high.y - vertex.position.y) / 7, 0, 1);
      vertex.colour =
          mix(vertex.colour, Colour{vertex.colour.x * 0.35F, vertex.colour.y * 0.38F, vertex.colour.z * 0.6F},
              depth);
    }
  }

 private:
  /// Less where higher ground or the track stands by a corner of the top.
  [[nodiscard]] float openness_at(Vec3 corner) const {
    const Vec2 way{corner.x > centre_.x ? 1.F : -1.F, corner.z > centre_.z ? 1.F : -1.F};
    float openness = 1;
    for (const Vec2 out : {way, Vec2{way.x, 0}, Vec2{0, way.z}}) {
      const Column* other = ground_.beside(column_, out);
      if (other != nullptr && (other->canopy == 0 || top_at(ground_.block(*other), corner) > corner.y + 0.2F))
        openness -= 0.17F;
    }
    return openness;
  }
  void add_flank(Vec2 out) {
    const Vec2 middle = from_above(centre_) + out * 0.5F;
    const std::array corners{middle - right_of(out) * 0.5F, middle + right_of(out) * 0.5F};
    const auto add_band = [&](Band band, Paint paint) {
      for (const std::size_t end : {0U, 1U}) band.low.at(end) = std::min(band.low.at(end), band.high.at(end));
      mesh_.add_facet({at_height(corners[0], band.low[0]), at_height(corners[1], band.low[1]),
                       at_height(corners[1], band.high[1]), at_height(corners[0], band.high[0])},
                      centre_, paint);
    };
    const auto tops = [&](const Block& block, float depth) {
      const auto at = [&](Vec2 corner) {
        return std::max(top_at(block, at_height(corner, 0)) - depth, block_.box.low.y);
      };
      return std::array{at(corners[0]), at(corners[1])};
    };

    // What the neighbour hides lies between these two.
    const float bottom = block_.box.low.y;
    std::array hidden_top{bottom, bottom};
    const std::array turf = tops(block_, turf_depth);
    if (const Column* neighbour = ground_.beside(column_, out)) {
      const Block other = ground_.block(*neighbour);
      const float under = other.box.low.y;
      add_band({{bottom, bottom}, {std::min(under, turf[0]), std::min(under, turf[1])}}, rock_);
      if (under < block_.box.high.y) hidden_top = tops(other, 0);
      if (under >= block_.box.high.y) hidden_top = turf;
    }
    add_band({hidden_top, turf}, rock_);
    add_band({{std::max(turf[0], hidden_top[0]), std::max(turf[1], hidden_top[1])}, tops(block_, 0)}, turf_);
  }

  Mesh& mesh_;
  const Ground& ground_;
  const Column& column_;
  Block block_;
  Vec3 centre_;
  Paint turf_;
  Paint rock_;
};

}  // namespace

Mesh island_mesh(const Ground& ground, const IslandLook& look) {
  Mesh mesh;
  for (const Column& column : ground.columns()) ColumnMesher(mesh, ground, column, look).add();
  return mesh;
}

}  // namespace marbles::client
