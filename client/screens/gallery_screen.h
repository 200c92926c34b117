#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "client/app/screen.h"
#include "client/input/gestures.h"

namespace marbles::client {

/// The kit, a page at a time, each piece turning in its own place.
class GalleryScreen : public Screen {
 public:
  /// Pages count from zero, and wrap around.
  explicit GalleryScreen(Size size, std::size_t page = 0) : size_(size), page_(page % page_count()) {}

  static std::size_t page_count();

  void handle(const Event& event, const Display& display) override;
  void advance(std::chrono::nanoseconds frame) override;
  [[nodiscard]] Scene scene() const override;
  Overlay overlay(const Display& display) override;
  [[nodiscard]] std::string title() const override { return "Marbles - kit"; }

 private:
  [[nodiscard]] std::vector<std::string> names() const;

  Size size_;  ///< Of the latest picture.
  std::size_t page_;
  Gestures gestures_;
  Orbit turntable_{.centre = {}, .yaw = 2.4F};  ///< Only its yaw is used.
};

}  // namespace marbles::client
