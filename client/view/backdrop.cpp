#include "client/view/backdrop.h"

#include <array>
#include <cmath>

#include "common/math/trig.h"
#include "common/random/rng.h"

namespace marbles::client {
namespace {

/// Metres. The same box of specks is repeated without end, and the one around the eye is shown.
constexpr float box_side = 16;

struct Precipitation {
  std::int32_t count = 0;
  Vec3 drift;        ///< m/s.
  float radius = 0;  ///< Metres.
  Colour colour;
  bool glows = false;
  float sway = 0.25F;    ///< Metres.
  float streak = 0.03F;  ///< Seconds of its drift that it is drawn out over.
  float opacity = 0.85F;
};

// In the order of `Weather`.
// clang-format off
constexpr std::array<Precipitation, weather_count> precipitations{{
    {1500, {0.4F, -1.1F, 0.2F},    0.024F, {1, 1, 1}},                                     // snow
    {600,  {0.12F, 0.06F, -0.08F}, 0.02F,  {0.7F, 0.7F, 0.8F},    true},                   // dust
    {700,  {-0.3F, 1.2F, 0.2F},    0.024F, {2.5F, 0.6F, 0.1F},    true},                   // embers
    {900,  {1.2F, -9, 0.5F},       0.007F, {0.5F, 0.6F, 0.8F},    false, 0, 0.04F, 0.5F},  // rain
    {600,  {0.8F, -0.5F, 0.3F},    0.026F, {1, 0.35F, 0.5F},      false, 0.4F, 0.04F},     // petals
    {260,  {0.05F, 0.05F, 0.05F},  0.036F, {1.2F, 2, 0.15F},      true,  0.8F},            // fireflies
    {400,  {0, 0.6F, 0},           0.05F,  {0.4F, 0.8F, 0.9F},    true,  0.15F, 0, 0.3F},  // bubbles
    {400,  {-1, -0.6F, 0.4F},      0.03F,  {0.9F, 0.22F, 0.02F},  false, 0.5F, 0.05F},     // leaves
    {1100, {0.2F, -0.4F, -0.1F},   0.022F, {0.22F, 0.2F, 0.2F}},                           // ash
    {1200, {0, -0.15F, 0},         0.013F, {2.5F, 2.1F, 1.2F},    true,  0.05F},           // glitter
}};
// clang-format on

void add_specks(Scene& scene, Vec3 shift, const Precipitation& kind, float amount) {
  if (amount <= 0) return;
  const Vec3 eye = scene.camera.eye;
  const Vec3 middle = eye + normalized(scene.camera.target - eye) * (box_side * 0.4F);
  Rng rng(static_cast<std::uint64_t>(kind.count));
  for (std::int32_t index = 0; index < kind.count; ++index) {
    const Vec3 home{rng.real(0, box_side), rng.real(0, box_side), rng.real(0, box_side)};
    const float size = rng.real(0.6F, 1.3F);
    const float phase = scene.seconds * size + home.x * 5;
    const Vec3 free = home - shift + kind.drift * (scene.seconds * size) +
                      Vec3{std::sin(phase), 0, std::cos(phase * 1.3F)} * kind.sway - middle;
    const Vec3 offset{std::remainder(free.x, box_side), std::remainder(free.y, box_side),
                      std::remainder(free.z, box_side)};
    const Vec3 position = middle + offset;
    const float fade =
        bounded(box_side / 2 - length(offset), 0, 2) / 2 * bounded(length(position - eye) - 0.8F, 0, 1);
    const float twinkle = kind.glows ? 0.65F + 0.35F * std::sin(phase * 3) : 1;
    if (fade > 0)
      scene.sprites.push_back({position, position - kind.drift * kind.streak, kind.radius * size, kind.colour,
                               amount * kind.opacity * fade * twinkle, kind.glows});
  }
}

}  // namespace

void add_weather(Scene& scene, Cell origin) {
  const Vec3 shift = metres_from({}, {origin.x % 8, origin.level % 64, origin.z % 8});
  static_assert(8 * metres_per_cell == box_side && 64 * metres_per_level == box_side);
  for (std::size_t kind = 0; kind < weather_count; ++kind)
    add_specks(scene, shift, precipitations.at(kind), scene.atmosphere.weather.at(kind));
}

Scene backdrop_of(const std::string& seed, float seconds) {
  Scene scene{
      .palette = palette_of(seed), .atmosphere = atmosphere_of(seed, 0), .camera = {}, .seconds = seconds};
  scene.atmosphere.stars = 1;
  for (Landmark& landmark : scene.atmosphere.landmarks) landmark.opacity = 0.4F;  // Text goes over them.
  scene.palette.trough = scene.atmosphere.nebula * 0.6F;                          // Marbles mirror it below.
  // The sun is over the viewer's left shoulder, however the sky is turned.
  const float bearing = 3 * scene.atmosphere.turn + 0.99F + 0.03F * std::sin(seconds * 2 * pi / 60);
  const Vec3 forward = normalized({std::cos(bearing), 0.06F, std::sin(bearing)});
  scene.camera = {{}, forward * 4, 0.7F};
  scene.atmosphere.sun = normalized(world_up * 0.9F - forward * 0.6F - cross(forward, world_up) * 0.5F);
  add_weather(scene, {});
  return scene;
}

void add_showpiece(Scene& scene, Size size, ScreenPoint point, float radius, const Livery& livery,
                   float liveliness) {
  constexpr float depth = 4;
  const Camera& camera = scene.camera;
  const float phase = scene.seconds * 2 * pi / 3 + point.x * 9;
  const Vec3 ray = ray_through(camera, size, point);
  const Vec3 forward = normalized(camera.target - camera.eye);
  const float metres =
      radius / (0.5F - project(camera, size, camera.eye + forward * depth + top_of(camera)).y);
  scene.marbles.push_back({.position = camera.eye + ray * (depth / dot(ray, forward)) +
                                       world_up * (0.09F * metres * liveliness * std::sin(phase)),
                           .rotation = glm::angleAxis(phase / 3, glm::normalize(glm::vec3(0.3F, 1, 0.2F))),
                           .radius = metres,
                           .grounded = 0,
                           .livery = livery});
}

}  // namespace marbles::client
