#include "client/render/frame.h"

#include <fmt/core.h>

#include "client/render/lens.h"

namespace marbles::client {

std::string defines_for(const Quality& quality) {
  return fmt::format("#define SHADOW_TAPS {}\n#define FINE {:d}\n", quality.shadow_taps, quality.fine);
}

Frame::Frame(const Scene& shown, const Quality& quality, Size size)
    : scene(shown),
      camera(view_projection(shown.camera, size)),
      sun(shadow_projection(shown.camera, shown.atmosphere.sun, quality.shadow_texels)),
      shadow_texel(1 / static_cast<float>(quality.shadow_texels)),
      reach(shown.streams ? quality.reach : 1e5F) {}

void Frame::use(const gl::Program& program) const {
  const Atmosphere& air = scene.atmosphere;
  program.use();
  program.set("u_view_projection", camera);
  program.set("u_shadow_matrix", sun);
  program.set("u_shadow_texel", shadow_texel);
  program.set("u_eye", scene.camera.eye);
  program.set("u_sun", normalized(air.sun));
  program.set("u_zenith", air.zenith);
  program.set("u_horizon", air.horizon);
  program.set("u_depths", air.depths);
  program.set("u_nebula", air.nebula);
  program.set("u_wisps", air.wisps);
  program.set("u_sunlight", air.sunlight);
  program.set("u_skylight", air.skylight);
  program.set("u_groundlight", air.groundlight);
  program.set("u_seconds", scene.seconds);
  program.set("u_clear_distance", scene.clear_distance);
  program.set("u_visibility", std::min(scene.visibility, reach * 0.65F));
  program.set("u_reach", reach);
  program.set_whole("u_shadow_map", shadow_unit);
}

}  // namespace marbles::client
