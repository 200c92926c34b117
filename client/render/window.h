#pragma once

#include <SDL_video.h>

#include <cstdint>
#include <memory>
#include <string>

#include "client/scene/overlay.h"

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

  /// Whether a processor, not a graphics chip, does the drawing.
  [[nodiscard]] static bool draws_in_software();

  /// Needs no OpenGL, and returns at a key, a click or its closing.
  static void show_error(const std::string& message);

  void set_title(const std::string& title);
  void set_fullscreen(bool fullscreen);
  static void set_vsync(bool vsync);
  void present();

 private:
  struct Video {
    explicit Video(Mode mode);
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    Video(Video&&) = delete;
    Video& operator=(Video&&) = delete;
    ~Video();
  };

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(SDL_GLContext)> context_;
};

}  // namespace marbles::client
