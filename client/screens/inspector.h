#pragma once

#include <boost/json/object.hpp>

#include <cstddef>
#include <string>
#include <vector>

#include "client/scene/exhibit.h"
#include "client/screens/screen.h"

namespace marbles::client {

/// Inspect mode: the world stands still, a click selects a piece, and C copies a report from which anyone
/// can find the same pieces again.
class Inspector {
 public:
  /// `subject` is the start of the report, and says which track this is.
  Inspector(std::vector<Exhibit> exhibits, const Camera& camera, boost::json::object subject);

  static bool is_toggle(const SDL_Event& event) { return pressed_key(event) == SDL_SCANCODE_GRAVE; }

  /// Whether an event ends the mode.
  static bool is_exit(const SDL_Event& event) {
    return is_toggle(event) || pressed_key(event) == SDL_SCANCODE_ESCAPE;
  }

  void handle(const SDL_Event& event, Size size);

  /// The scene through the inspector's own camera, with the selection glowing.
  [[nodiscard]] Scene mark(Scene scene) const;
  [[nodiscard]] Overlay overlay(const Display& display) const;
  [[nodiscard]] boost::json::object report() const;

 private:
  void click(ScreenPoint point, Size size);
  void copy_report();

  std::vector<Exhibit> exhibits_;
  std::vector<std::size_t> selection_;
  boost::json::object subject_;
  Orbit orbit_;
  std::int32_t dragged_ = 0;  ///< Pixels since the button went down. A drag is no click.
  std::string status_;
};

}  // namespace marbles::client
