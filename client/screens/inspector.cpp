#include "client/screens/inspector.h"

#include <SDL_clipboard.h>
#include <boost/json/array.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "client/input/bindings.h"
#include "client/input/steer_orbit.h"
#include "client/scene/units.h"
#include "client/screens/hints.h"
#include "common/random/hasher.h"

namespace marbles::client {

Inspector::Inspector(std::vector<Exhibit> exhibits, const Camera& camera, boost::json::object subject)
    : exhibits_(std::move(exhibits)), subject_(std::move(subject)), orbit_(Orbit::from(camera)) {}

void Inspector::handle(const SDL_Event& event, Size size) {
  constexpr std::int32_t longest_click = 4;  // Pixels.
  steer_orbit(orbit_, event, size);
  if (event.type == SDL_MOUSEBUTTONDOWN) dragged_ = 0;
  if (event.type == SDL_MOUSEMOTION && event.motion.state != 0)
    dragged_ += std::abs(event.motion.xrel) + std::abs(event.motion.yrel);
  if (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_LEFT && dragged_ <= longest_click)
    click(point_of(event, size), size);
  if (pressed_key(event) == SDL_SCANCODE_C) copy_report();
  if (pressed_key(event) == SDL_SCANCODE_X) {
    selection_.clear();
    status_.clear();
  }
}

void Inspector::click(ScreenPoint point, Size size) {
  const Camera camera = orbit_.camera();
  const std::optional<std::size_t> picked = pick(exhibits_, camera.eye, ray_through(camera, size, point));
  if (picked && std::erase(selection_, *picked) == 0) selection_.push_back(*picked);
  status_.clear();
}

void Inspector::copy_report() {
  // Also printed, since a clipboard may be emptied when the game closes.
  const std::string text = boost::json::serialize(report());
  fmt::print("{}\n", text);
  (void)std::fflush(stdout);
  status_ = SDL_SetClipboardText(text.c_str()) == 0 ? "Report copied" : "No clipboard: see the terminal";
}

boost::json::object Inspector::report() const {
  const auto mm = [](float metres) { return std::llround(static_cast<double>(metres) * 1000); };
  boost::json::array pieces;
  for (const std::size_t selected : selection_) {
    const Exhibit& exhibit = exhibits_[selected];
    const auto degrees =
        std::lround(std::atan2(exhibit.heading.z, exhibit.heading.x) * 180 / std::numbers::pi_v<float>);
    pieces.push_back(
        {{"name", exhibit.name},
         {"group", exhibit.group},
         {"index", exhibit.index},
         {"position_mm", {mm(exhibit.position.x), mm(exhibit.position.y), mm(exhibit.position.z)}},
         {"heading_degrees", (degrees + 360) % 360}});
  }
  boost::json::object report = subject_;
  report["pieces"] = pieces;
  return report;
}

Scene Inspector::mark(Scene scene) const {
  scene.camera = orbit_.camera();
  for (const std::size_t selected : selection_) {
    const Mesh& mesh = exhibits_[selected].mesh;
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
    const Exhibit& exhibit = exhibits_[selected];
    middle += row;
    overlay.add(Label{exhibit.name, 42, middle, 15});
    overlay.add(Label{fmt::format("{} #{}", exhibit.group, exhibit.index), 406, middle, 13, ink::quiet,
                      Align::right});
  }
  add_hint_bar(overlay, {{"Click", "select"},
                         {"Drag", "turn"},
                         {"Wheel", "zoom"},
                         {cap_of(SDL_SCANCODE_C), "copy report"},
                         {cap_of(SDL_SCANCODE_X), "clear"},
                         {cap_of(SDL_SCANCODE_GRAVE), "back"}});
  return overlay;
}

}  // namespace marbles::client
