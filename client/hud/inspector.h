#pragma once

#include <boost/json/object.hpp>

#include <cstddef>
#include <string>
#include <vector>

#include "client/input/events.h"
#include "client/input/gestures.h"
#include "client/meshes/placed_mesh.h"
#include "client/platform/host.h"
#include "client/scene/scene.h"
#include "client/ui/form.h"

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

  /// It must not be given a press on one of its buttons.
  void handle(const Event& event, Size size);

  /// The scene through the inspector's own camera, with the selection glowing.
  [[nodiscard]] Scene mark(Scene scene) const;
  /// The selection and the buttons, on a form that spans the picture.
  void add_to(Form& form, Press leave);
  [[nodiscard]] boost::json::object report() const;

 private:
  void click(ScreenPoint point, Size size);
  void copy_report();
  void clear();

  Host* host_;
  std::vector<PlacedMesh> placed_meshes_;
  std::vector<std::size_t> selection_;
  boost::json::object subject_;
  Orbit orbit_;
  Gestures gestures_;
  std::string status_;
};

}  // namespace marbles::client
