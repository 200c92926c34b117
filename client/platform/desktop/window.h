#pragma once

#include <SDL_video.h>
#include <boost/core/noncopyable.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "client/platform/display.h"

namespace marbles::client {

/// SDL's video system, a window and its OpenGL 3.3 context. There is one at a time.
class Window {
 public:
  enum class Mode : std::uint8_t {
    shown,
    offscreen,  ///< Needs no display.
  };

  /// Throws with the reason if there is no display or no OpenGL 3.3.
  explicit Window(Mode mode);

  /// In real pixels, which on a dense screen are more than the desktop's units.
  [[nodiscard]] Size size() const;

  /// In the desktop's units.
  [[nodiscard]] Size size_for_mouse() const;

  /// Needs no OpenGL, and returns at a key, a click or its closing.
  static void show_error(const std::string& message);

  void follow(const WindowState& wanted);
  void present();

 private:
  struct Video : boost::noncopyable {
    explicit Video(Mode mode);
    ~Video();
  };

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(SDL_GLContext)> context_;
  std::optional<WindowState> state_;
};

}  // namespace marbles::client
