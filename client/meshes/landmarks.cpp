#include "client/meshes/landmarks.h"

#include <array>

#include "client/meshes/landmark_kinds.h"

namespace marbles::client {
namespace {

struct LandmarkRow {
  std::string_view name;
  Mesh (*build)(Rng& rng);
};

constexpr auto landmark_rows = std::to_array<LandmarkRow>({
    {"ringed planet", landmarks::ringed_planet},
    {"giant with moons", landmarks::giant_with_moons},
    {"cratered moon", landmarks::cratered_moon},
    {"eclipse", landmarks::eclipse},
    {"galaxy", landmarks::galaxy},
    {"comet", landmarks::comet},
    {"black hole", landmarks::black_hole},
    {"asteroids", landmarks::asteroids},
    {"wheel station", landmarks::wheel_station},
    {"lighthouse", landmarks::lighthouse},
    {"castle", landmarks::castle},
    {"windmill", landmarks::windmill},
    {"pyramids", landmarks::pyramids},
    {"balloons", landmarks::balloons},
    {"airship", landmarks::airship},
    {"big wheel", landmarks::big_wheel},
    {"crystal spires", landmarks::crystal_spires},
    {"volcano", landmarks::volcano},
    {"mountains", landmarks::mountains},
    {"great tree", landmarks::great_tree},
    {"mushrooms", landmarks::mushrooms},
    {"jellyfish", landmarks::jellyfish},
    {"whale", landmarks::whale},
    {"rainbow", landmarks::rainbow},
});
static_assert(landmark_rows.size() == landmark_kinds);

}  // namespace

std::string_view name_of(const Landmark& landmark) { return landmark_rows.at(landmark.kind).name; }

Mesh landmark_mesh(const Landmark& landmark) {
  Rng rng(landmark.variant);
  Mesh mesh;
  mesh.add_part(landmark_rows.at(landmark.kind).build(rng), {}, 0, Mount::fixed);
  return mesh;
}

}  // namespace marbles::client
