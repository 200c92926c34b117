#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/scene/mesh.h"
#include "client/scene/palette.h"

namespace marbles::client {

/// The whole kit, in alphabetical order: channel pieces, their solid twins, and furniture.
std::vector<std::string> kit_names();

/// A piece by itself, standing on height zero. The name must be one of `kit_names`.
Mesh kit_mesh(std::string_view name, const Palette& palette);

/// A mesh's box in cells, as the kit's own models lie: across, up and along.
Vec3 kit_size(std::string_view name);

}  // namespace marbles::client
