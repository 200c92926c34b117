#include "client/platform/desktop/window.h"

#include <SDL.h>
#include <fmt/core.h>

#include <stdexcept>
#include <string_view>

#include "client/platform/desktop/pango_typesetter.h"

namespace marbles::client {
namespace {

constexpr Size first_size{1280, 720};
constexpr Size least_size{320, 240};

SDL_Window* open_window(Window::Mode mode) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  // Samples can be resolved straight into the window only if its colours are laid out like theirs.
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  const Uint32 flags =
      mode == Window::Mode::shown ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI : SDL_WINDOW_HIDDEN;
  return SDL_CreateWindow("Marbles", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, first_size.width,
                          first_size.height, SDL_WINDOW_OPENGL | flags);
}

}  // namespace

Window::Video::Video(Mode mode) {
  if (mode == Mode::offscreen) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  if (SDL_Init(SDL_INIT_VIDEO) != 0)
    throw std::runtime_error(fmt::format("cannot start the video system: {}", SDL_GetError()));
  // With no display SDL falls back on drawing offscreen, where nobody could play.
  if (SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr &&
      std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen") {
    SDL_Quit();
    throw std::runtime_error(
        "there is no display to open a window on; `marbles run` and `marbles shot` need none");
  }
}

Window::Video::~Video() { SDL_Quit(); }

Window::Window(Mode mode)
    : video_(mode),
      window_(open_window(mode), SDL_DestroyWindow),
      context_(window_ ? SDL_GL_CreateContext(window_.get()) : nullptr, SDL_GL_DeleteContext) {
  if (!context_)
    throw std::runtime_error(
        fmt::format("Marbles needs OpenGL 3.3, which is not available: {}", SDL_GetError()));
  SDL_SetWindowMinimumSize(window_.get(), least_size.width, least_size.height);
  SDL_StopTextInput();  // Or holding a letter key would bring up an accent menu.
}

Size Window::size() const {
  Size size;
  SDL_GL_GetDrawableSize(window_.get(), &size.width, &size.height);
  return {std::max(size.width, 1), std::max(size.height, 1)};
}

Size Window::size_for_mouse() const {
  Size size;
  SDL_GetWindowSize(window_.get(), &size.width, &size.height);
  return {std::max(size.width, 1), std::max(size.height, 1)};
}

void Window::show_error(const std::string& message) {
  constexpr Size size{640, 220};
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  const std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window(
      SDL_CreateWindow("Marbles cannot start", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                       size.height, 0),
      SDL_DestroyWindow);
  if (!window || std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen") return;
  LineImage text = pango_typesetter()({message, 20, size.width - 60, size.height - 40});
  const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> picture(
      SDL_CreateRGBSurfaceWithFormatFrom(text.pixels.data(), text.size.width, text.size.height, 32,
                                         text.size.width * 4, SDL_PIXELFORMAT_RGBA32),
      SDL_FreeSurface);
  for (SDL_Event event{};
       event.type != SDL_QUIT && event.type != SDL_KEYDOWN && event.type != SDL_MOUSEBUTTONDOWN;) {
    SDL_Rect place{(size.width - text.size.width) / 2, (size.height - text.size.height) / 2, 0, 0};
    SDL_BlitSurface(picture.get(), nullptr, SDL_GetWindowSurface(window.get()), &place);
    SDL_UpdateWindowSurface(window.get());
    if (SDL_WaitEvent(&event) == 0) return;
  }
}

void Window::present() { SDL_GL_SwapWindow(window_.get()); }

void Window::follow(const WindowState& wanted) {
  if (!state_ || wanted.title != state_->title) SDL_SetWindowTitle(window_.get(), wanted.title.c_str());
  if (wanted.fullscreen != (state_ && state_->fullscreen))
    SDL_SetWindowFullscreen(window_.get(), wanted.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  // If the driver declines, the frame loop paces itself.
  if (!state_ || wanted.vsync != state_->vsync) SDL_GL_SetSwapInterval(wanted.vsync ? 1 : 0);
  if (wanted.takes_text != (SDL_IsTextInputActive() == SDL_TRUE))
    wanted.takes_text ? SDL_StartTextInput() : SDL_StopTextInput();
  SDL_ShowCursor(wanted.hides_pointer ? SDL_DISABLE : SDL_ENABLE);
  state_ = wanted;
}

}  // namespace marbles::client
