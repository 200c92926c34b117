#include "client/hud/inspector.h"

#include <boost/json/array.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "client/hud/hints.h"
#include "client/hud/hud_layout.h"
#include "client/input/viewer_keys.h"
#include "client/scene/units.h"
#include "client/ui/widgets.h"
#include "common/random/hasher.h"

namespace marbles::client {

Inspector::Inspector(Host& host, std::vector<PlacedMesh> placed_meshes, const Camera& camera,
                     boost::json::object subject)
    : host_(&host),
      placed_meshes_(std::move(placed_meshes)),
      subject_(std::move(subject)),
      orbit_(Orbit::from(camera)) {}

void Inspector::handle(const Event& event, Size size) {
  const Gesture gesture = gestures_.read(event, size);
  steer_orbit(orbit_, gesture);
  steer_orbit(orbit_, event);
  if (gesture.tap) click(*gesture.tap, size);
  if (pressed_key(event) == Key::c) copy_report();
  if (pressed_key(event) == Key::x) clear();
}

void Inspector::clear() {
  selection_.clear();
  status_.clear();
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

void Inspector::add_to(Form& form, Press leave) {
  constexpr float row_height = 26;
  Overlay& overlay = form.overlay;
  const HudLayout layout = hud_layout(overlay);
  const std::span<const std::size_t> listed =
      std::span(selection_).last(std::min<std::size_t>(selection_.size(), layout.is_compact ? 3 : 12));
  const Rect card{layout.standing.left, layout.standing.top, layout.is_compact ? 340.F : 400.F,
                  102 + row_height * static_cast<float>(listed.size())};
  add_panel(overlay, card, ink::panel);
  Rect rest = card.grown(-14, -10);
  const Rect heading = rest.take_top(28, 6);
  form.write({"INSPECT", heading.left, heading.middle(), 18, ink::gold});
  const std::string prompt = overlay.touch ? "Tap a piece" : "Click a piece";
  const std::string count = selection_.empty() ? prompt : count_text(std::ssize(selection_), "piece");
  form.write(shrunk_to_fit({status_.empty() ? count : status_, heading.right(), heading.middle(), 15,
                            status_.empty() ? ink::quiet : ink::good, Align::right, heading.width - 96}));
  Rect buttons = rest.take_top(finger_size, 10);
  add_button(form, buttons.take_left(76), "Back", std::move(leave));
  const Rect last = buttons.take_right(76);
  add_button(form, buttons, "Copy report", [this] { copy_report(); });
  add_button(form, last, "Clear", [this] { clear(); });
  for (const std::size_t selected : listed) {
    const PlacedMesh& placed = placed_meshes_[selected];
    Rect row = rest.take_top(row_height, 0);
    const std::string place = fmt::format("{} #{}", placed.group, placed.index);
    form.write(
        {place, row.take_right(text_width(place, 13)).right(), row.middle(), 13, ink::quiet, Align::right});
    form.write(shrunk_to_fit({placed.name, row.left, row.middle(), 15, ink::text, Align::left, row.width}));
  }
  add_hint_bar(overlay, {{"Click", "select"},
                         {"Drag", "turn"},
                         {"Wheel", "zoom"},
                         {host_->key_name(Key::c), "copy report"},
                         {host_->key_name(Key::x), "clear"},
                         {host_->key_name(Key::grave), "back"}});
}

}  // namespace marbles::client
