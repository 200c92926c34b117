#include "client/meshes/garden.h"

#include <algorithm>
#include <set>

#include "client/meshes/flora.h"
#include "common/math/trig.h"

namespace marbles::client {
namespace {

bool is_open_and_level(const Column* column, std::int32_t top) {
  return column != nullptr && column->canopy > 0 && column->downhill == Vec2{} && column->top == top;
}

class Gardener {
 public:
  Gardener(const Ground& ground, const IslandLook& look) : ground_(ground), look_(look) {}

  std::vector<Ornament> plant() && {
    for (const Column& column : ground_.columns()) {
      if (column.chute > 0) add_waterfall(column);
    }
    add_landmark();
    for (const Column& column : ground_.columns()) {
      if (is_free(&column, column.top)) add_plant(column);
    }
    return std::move(ornaments_);
  }

 private:
  [[nodiscard]] bool is_free(const Column* column, std::int32_t top) const {
    return is_open_and_level(column, top) && !taken_.contains(column);
  }

  /// Tall things stand back from the track, or they would hide the next turn.
  [[nodiscard]] bool is_beside_track(const Column& column) const {
    return std::ranges::any_of(compass, [&](Vec2 out) {
      const Column* other = ground_.beside(column, out);
      return other != nullptr && other->canopy == 0;
    });
  }

  void place(std::string_view name, Mesh mesh, Vec3 foot, Rng& rng) {
    // Less of the sky reaches what is near the ground.
    for (Vertex& vertex : mesh.vertices)
      vertex.colour = vertex.colour * mix(0.6F, 1.F, bounded(vertex.position.y * 1.6F + 0.2F, 0, 1));
    ornaments_.push_back(ornament_at(name, mesh, {foot, direction(rng.real(-pi, pi))}, Mount::loose));
  }

  /// A brook from up to three metres inland, and then ribbons that thin out as they fall.
  void add_waterfall(const Column& spout) {
    const Vec2 out =
        *std::ranges::find_if(compass, [&](Vec2 way) { return ground_.beside(spout, way) == nullptr; });
    float brook = 0;
    while (brook < 3 && is_free(ground_.beside(spout, out * -brook), spout.top))
      taken_.insert(ground_.beside(spout, out * -brook++));

    const Vec3 lip = ground_.top(spout) + at_height(out * 0.52F, 0.02F);
    Mesh mesh;
    const auto corner = [&](float side, float back, float drop, Vec3 normal) {
      return Vertex{lip + at_height(facing(out, {-back, side}), -drop), normal, look_.liquid.colour,
                    marking(look_.liquid.finish, side, std::sqrt(4 * drop) - back)};
    };
    mesh.add_polygon({corner(-0.42F, 0, 0, world_up), corner(0.42F, 0, 0, world_up),
                      corner(0.3F, brook - 0.1F, 0, world_up), corner(-0.3F, brook - 0.1F, 0, world_up)});
    const float height = static_cast<float>(spout.chute) * metres_per_level;
    for (const auto& [side, share] : {std::pair{-0.28F, 0.7F}, {0.F, 1.F}, {0.28F, 0.82F}}) {
      for (const Vec3 normal : {at_height(out, 0), -at_height(out, 0)}) {
        const float bend = height * share * 0.45F;
        mesh.add_polygon({corner(side - 0.14F, 0, 0, normal), corner(side + 0.14F, 0, 0, normal),
                          corner(side + 0.14F, 0, bend, normal), corner(side, 0, height * share, normal),
                          corner(side - 0.14F, 0, bend, normal)});
      }
    }
    ornaments_.push_back({"waterfall", lip, mesh});
  }

  void add_landmark() {
    const auto plot = [&](const Column& column) {
      return std::array{&column, ground_.beside(column, {1, 0}), ground_.beside(column, {0, 1}),
                        ground_.beside(column, {1, 1})};
    };
    std::vector<const Column*> sites;
    for (const Column& column : ground_.columns()) {
      if (std::ranges::all_of(plot(column), [&](const Column* part) { return is_free(part, column.top); }))
        sites.push_back(&column);
    }
    if (sites.empty()) return;
    Rng rng = Family("landmark").rng(sites.front()->x, sites.front()->z);
    const Column& site =
        *rng.pick(sites, [&](const Column* column) { return is_beside_track(*column) ? 1 : 20; });
    for (const Column* part : plot(site)) taken_.insert(part);
    place("landmark", landmark(look_, rng), ground_.top(site) + Vec3{0.5F, 0, 0.5F}, rng);
  }

  void add_plant(const Column& column) {
    Rng rng = Family("vegetation").rng(column.x, column.z);
    if (rng.chance(look_.tall_percent) && !is_beside_track(column)) {
      place("plant", tall_plant(look_, rng), ground_.top(column), rng);
    } else if (rng.chance(32)) {
      place("ground cover", ground_cover(look_, rng), ground_.top(column), rng);
    }
  }

  const Ground& ground_;
  const IslandLook& look_;
  std::set<const Column*> taken_;
  std::vector<Ornament> ornaments_;
};

}  // namespace

std::vector<Ornament> plant_garden(const Ground& ground, const IslandLook& look) {
  return Gardener(ground, look).plant();
}

}  // namespace marbles::client
