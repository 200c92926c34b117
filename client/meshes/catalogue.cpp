#include "client/meshes/catalogue.h"

#include <set>

#include "client/meshes/furniture.h"
#include "client/meshes/part_mesh.h"
#include "common/kit/kit.h"

namespace marbles::client {

std::vector<std::string> kit_names() {
  const std::vector<std::string> furniture = furniture_names();
  std::set<std::string> names(furniture.begin(), furniture.end());
  for (const Piece& piece : kit()) {
    names.insert(piece.name);
    if (!piece.solid_name.empty()) names.insert(piece.solid_name);
  }
  return {names.begin(), names.end()};
}

Mesh kit_mesh(std::string_view name, const Palette& palette) {
  for (const Piece& piece : kit()) {
    if (piece.name != name && piece.solid_name != name) continue;
    const std::int32_t depth = std::ranges::min(piece.footprint, {}, &Claim::low).low;
    Part part = lay_part({&piece, {{0, -depth, 0}, 0}}, {});
    part.solid = piece.name != name;
    return part_mesh(part, palette);
  }
  return furniture_named(name, palette).whole();
}

Vec3 kit_size(std::string_view name) {
  const Box box = kit_mesh(name, {}).bounds();
  const Vec3 size = (box.high - box.low) * (1 / metres_per_cell);
  // The kit's half circles lie with their ports across.
  const bool half_circle = name.starts_with("bend") || name.find("-half-") != std::string_view::npos;
  return half_circle ? size : Vec3{size.z, size.y, size.x};
}

}  // namespace marbles::client
