#include "client/hud/inspector.h"

#include <boost/json/array.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "client/hud/hints.h"
#include "client/input/viewer_keys.h"
#include "client/scene/units.h"
#include "common/random/hasher.h"

namespace marbles::client {

Inspector::Inspector(Host& host, std::vector<PlacedMesh> placed_meshes, const Camera& camera,
                     boost::json::object subject)
    : host_(&host),
      placed_meshes_(std::move(placed_meshes)),
      subject_(std::move(subject)),
      orbit_(Orbit::from(camera)) {}

void Inspector::handle(const Event& event, Size size) {
  constexpr float longest_click = 0.004F;
  steer_orbit(orbit_, event);
  if (event.type == EventType::pointer_down) dragged_ = 0;
  if (event.type == EventType::pointer_move && event.dragging)
    dragged_ += std::abs(event.motion.x) + std::abs(event.motion.y);
  if (event.type == EventType::pointer_up && event.button == PointerButton::left && dragged_ <= longest_click)
    click(event.point, size);
  if (pressed_key(event) == Key::c) copy_report();
  if (pressed_key(event) == Key::x) {
    selection_.clear();
    status_.clear();
  }
}

void Inspector::click(ScreenPoint point, Size size) {
  const Camera camera = orbit_.camera();
  const std::optional<std::size_t> picked =
      pick(placed_meshes_, camera.eye, ray_through(camera, size, point));
  if (picked && std::erase(selection_, *picked) == 0) selection_.push_back(*picked);
  status_.clear();
}

void Inspector::copy_report() {
  // Also printed, since a clipboard may be emptied when the game closes.
  const std::string text = boost::json::serialize(report());
  fmt::print("{}\n", text);
  (void)std::fflush(stdout);
  status_ = host_->set_clipboard(text) ? "Report copied" : "No clipboard: see the terminal";
}

boost::json::object Inspector::report() const {
  const auto mm = [](float metres) { return std::llround(static_cast<double>(metres) * 1000); };
  boost::json::array pieces;
  for (const std::size_t selected : selection_) {
    const PlacedMesh& placed = placed_meshes_[selected];
    const auto degrees =
        std::lround(std::atan2(placed.heading.z, placed.heading.x) * 180 / std::numbers::pi_v<float>);
    pieces.push_back({{"name", placed.name},
                      {"group", placed.group},
                      {"index", placed.index},
                      {"position_mm", {mm(placed.position.x), mm(placed.position.y), mm(placed.position.z)}},
                      {"heading_degrees", (degrees + 360) % 360}});
  }
  boost::json::object report = subject_;
  report["pieces"] = pieces;
  return report;
}

Scene Inspector::mark(Scene scene) const {
  scene.camera = orbit_.camera();
  for (const std::size_t selected : selection_) {
    const Mesh& mesh = placed_meshes_[selected].mesh;
    const std::uint64_t key = Hasher().add("highlight", selected, mesh.vertices.front().position).value();
    scene.models.push_back(
        {.key = key, .build = [&mesh] { return mesh; }, .look = ShownModel::Look::highlight});
  }
  return scene;
}

Overlay Inspector::overlay(const Display& display) const {
  constexpr std::size_t most_listed = 16;
  constexpr float row = 26;
  const std::span<const std::size_t> listed =
      std::span(selection_).last(std::min(selection_.size(), most_listed));
  Overlay overlay(display);
  overlay.add(Panel{24, 24, 400, 72 + row * static_cast<float>(listed.size()), 16, ink::panel.faded(1.25F)});
  overlay.add(Label{"INSPECT", 42, 48, 18, ink::gold});
  const std::string count =
      selection_.empty() ? "Click a piece" : count_text(std::ssize(selection_), "piece");
  overlay.add(Label{status_.empty() ? count : status_, 42, 74, 15, status_.empty() ? ink::quiet : ink::good});
  float middle = 74;
  for (const std::size_t selected : listed) {
    const PlacedMesh& placed = placed_meshes_[selected];
    middle += row;
    overlay.add(Label{placed.name, 42, middle, 15});
    overlay.add(
        Label{fmt::format("{} #{}", placed.group, placed.index), 406, middle, 13, ink::quiet, Align::right});
  }
  add_hint_bar(overlay, {{"Click", "select"},
                         {"Drag", "turn"},
                         {"Wheel", "zoom"},
                         {host_->key_name(Key::c), "copy report"},
                         {host_->key_name(Key::x), "clear"},
                         {host_->key_name(Key::grave), "back"}});
  return overlay;
}

}  // namespace marbles::client
