#include "client/screens/gallery_screen.h"

#include <fmt/core.h>

#include <algorithm>

#include "client/hud/hud.h"
#include "client/input/viewer_keys.h"
#include "client/meshes/catalogue.h"
#include "common/random/hasher.h"

namespace marbles::client {
namespace {

constexpr std::size_t columns = 6;
constexpr std::size_t rows = 3;
constexpr std::size_t page_size = columns * rows;
constexpr float slot_size = 3;  // Metres.

/// From far off and a little above, so that every piece is seen alike.
constexpr Camera gallery_camera{{0, 26, 36}, {0, 0, 0}, 0.275F};

Vec3 slot(std::size_t index) {
  const std::size_t row = index / columns;
  const float across = static_cast<float>(index % columns) - static_cast<float>(columns - 1) / 2;
  const float down = static_cast<float>(row) - static_cast<float>(rows - 1) / 2;
  const Vec3 screen_down = cross(normalized(gallery_camera.target - gallery_camera.eye), {1, 0, 0});
  return Vec3{across * slot_size * 1.15F, 0, 0} + screen_down * (down * slot_size * 1.22F);
}

/// Centred, and as large as its slot allows.
Mesh fitted(const Mesh& mesh) {
  const Box box = mesh.bounds();
  const float scale = std::min(slot_size / length(box.high - box.low), 1.3F);
  Mesh result;
  result.add(mesh, {.position = mix(box.low, box.high, 0.5F) * -scale, .scale = scale});
  return result;
}

}  // namespace

std::size_t GalleryScreen::page_count() { return (kit_names().size() + page_size - 1) / page_size; }

std::vector<std::string> GalleryScreen::names() const {
  const std::vector<std::string> all = kit_names();
  const auto page =
      std::span(all).subspan(page_ * page_size, std::min(page_size, all.size() - page_ * page_size));
  return {page.begin(), page.end()};
}

void GalleryScreen::handle(const Event& event, const Display& display) {
  const Key key = pressed_key(event);
  if (event.type == EventType::quit || is_back(event)) close();
  const Gesture gesture = gestures_.read(event, display.pixels);
  const bool taps_left = gesture.tap && gesture.tap->x < 0.5F;
  if (key == Key::right || key == Key::page_down || (gesture.tap && !taps_left))
    page_ = (page_ + 1) % page_count();
  if (key == Key::left || key == Key::page_up || taps_left) page_ = (page_ + page_count() - 1) % page_count();
  steer_orbit(turntable_, gesture);
}

void GalleryScreen::advance(std::chrono::nanoseconds frame) {
  constexpr float turns_a_second = 0.05F;
  turntable_.drag(std::chrono::duration<float>(frame).count() * turns_a_second, 0);
}

Scene GalleryScreen::scene() const {
  const Palette palette = kit_palette();
  Scene scene{
      .palette = palette, .atmosphere = kit_backdrop(), .camera = gallery_camera, .clear_distance = 100};
  for (const std::string& name : names()) {
    scene.models.push_back({Hasher().add(name).value(),
                            [name, palette] { return fitted(kit_mesh(name, palette)); },
                            slot(scene.models.size()), glm::angleAxis(turntable_.yaw, glm::vec3(0, 1, 0))});
  }
  return scene;
}

Overlay GalleryScreen::overlay(const Display& display) {
  Overlay overlay(display);
  const std::vector<std::string> shown = names();
  for (std::size_t index = 0; index < shown.size(); ++index) {
    const ScreenPoint middle = project(gallery_camera, display.pixels, slot(index));
    const float pitch = (project(gallery_camera, display.pixels, slot(1)).x -
                         project(gallery_camera, display.pixels, slot(0)).x) *
                        overlay.width;
    overlay.add(
        whole_label(shown[index],
                    Rect{middle.x * overlay.width, middle.y * overlay.height + pitch * 0.47F, 0, 0}.grown(
                        pitch / 2, pitch / 8),
                    11.5F, ink::text));
  }
  overlay.add(Label{fmt::format("←  The kit, page {} of {}  →", page_ + 1, page_count()), overlay.width / 2,
                    30, 20, ink::gold, Align::centre});
  return overlay;
}

}  // namespace marbles::client
