#include "client/screens/gallery_screen.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "client/hud/hud.h"
#include "client/input/viewer_keys.h"
#include "client/meshes/catalogue.h"
#include "common/random/hasher.h"

namespace marbles::client {
namespace {

constexpr std::size_t page_size = 18;
constexpr float slot_size = 3;  // Metres.

/// Where a page's pieces stand in a picture of some size.
struct Shelves {
  explicit Shelves(Size size) : columns(size.width >= size.height ? 6 : 3) {
    const float aspect = static_cast<float>(size.width) / static_cast<float>(size.height);
    const float width = static_cast<float>(columns) * column_pitch;
    const float height = static_cast<float>(rows()) * row_pitch * 1.14F;  // With room for the heading.
    const float shorter_side = std::max(height, width / aspect) * std::min(aspect, 1.F);
    camera.field_of_view = 2 * std::atan(shorter_side / 2 / length(camera.eye));
  }

  [[nodiscard]] std::size_t rows() const { return page_size / columns; }

  [[nodiscard]] Vec3 slot(std::size_t index) const {
    const std::size_t row = index / columns;
    const float across = static_cast<float>(index % columns) - static_cast<float>(columns - 1) / 2;
    const float down = static_cast<float>(row) - static_cast<float>(rows() - 1) / 2;
    return Vec3{across * column_pitch, 0, 0} - top_of(camera) * (down * row_pitch);
  }

  static constexpr float column_pitch = slot_size * 1.15F;
  static constexpr float row_pitch = slot_size * 1.22F;
  std::size_t columns;
  Camera camera{{0, 26, 36}, {}};  ///< From far off and a little above, so that every piece is seen alike.
};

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
  const Shelves shelves(size_);
  Scene scene{
      .palette = palette, .atmosphere = kit_backdrop(), .camera = shelves.camera, .clear_distance = 100};
  for (const std::string& name : names()) {
    scene.models.push_back(
        {Hasher().add(name).value(), [name, palette] { return fitted(kit_mesh(name, palette)); },
         shelves.slot(scene.models.size()), glm::angleAxis(turntable_.yaw, glm::vec3(0, 1, 0))});
  }
  return scene;
}

Overlay GalleryScreen::overlay(const Display& display) {
  Overlay overlay(display);
  size_ = display.pixels;
  const Shelves shelves(size_);
  const auto place_of = [&](std::size_t index) {
    return project(shelves.camera, size_, shelves.slot(index));
  };
  const float pitch = (place_of(1).x - place_of(0).x) * overlay.width;
  const std::vector<std::string> shown = names();
  for (std::size_t index = 0; index < shown.size(); ++index) {
    const Rect middle{place_of(index).x * overlay.width, place_of(index).y * overlay.height + pitch * 0.47F,
                      0, 0};
    Label name =
        whole_label(shown[index], middle.grown(pitch / 2 - 6, std::max(pitch / 8, 13.F)), 12, ink::text);
    name.backing = ink::panel;
    overlay.add(name);
  }
  overlay.add(Label{fmt::format("←  The kit, page {} of {}  →", page_ + 1, page_count()), overlay.width / 2,
                    22, 20, ink::gold, Align::centre, 0, ink::panel});
  return overlay;
}

}  // namespace marbles::client
