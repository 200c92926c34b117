#pragma once

#include <boost/json/object.hpp>

#include <cstddef>
#include <string>
#include <vector>

#include "client/input/events.h"
#include "client/meshes/placed_mesh.h"
#include "client/platform/host.h"
#include "client/scene/scene.h"

namespace marbles::client {

/// Inspect mode: the world stands still, a click selects a piece, and C copies a report from which anyone
/// can find the same pieces again.
class Inspector {
 public:
  /// `subject` is the start of the report, and says which track this is.
  Inspector(Host& host, std::vector<PlacedMesh> placed_meshes, const Camera& camera,
            boost::json::object subject);

  static bool is_toggle(const Event& event) { return pressed_key(event) == Key::grave; }

  /// Whether an event ends the mode.
  static bool is_exit(const Event& event) { return is_toggle(event) || pressed_key(event) == Key::escape; }

  void handle(const Event& event, Size size);

  /// The scene through the inspector's own camera, with the selection glowing.
  [[nodiscard]] Scene mark(Scene scene) const;
  [[nodiscard]] Overlay overlay(const Display& display) const;
  [[nodiscard]] boost::json::object report() const;

 private:
  void click(ScreenPoint point, Size size);
  void copy_report();

  Host* host_;
  std::vector<PlacedMesh> placed_meshes_;
  std::vector<std::size_t> selection_;
  boost::json::object subject_;
  Orbit orbit_;
  float dragged_ = 0;  ///< Shares of the picture since the button went down. A drag is no click.
  std::string status_;
};

}  // namespace marbles::client
