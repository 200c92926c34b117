#include "client/cli/show.h"

#include <chrono>
#include <thread>
#include <utility>

#include "client/render/renderer.h"
#include "client/render/window.h"

namespace marbles::client {

void show(const std::function<std::unique_ptr<Screen>()>& make_screen) {
  using Clock = std::chrono::steady_clock;
  // Keeps a hidden window, or a driver that ignores V-sync, from spinning the processor.
  constexpr std::chrono::microseconds shortest_frame{2000};

  Window window(Window::Mode::shown);
  Renderer renderer(Window::draws_in_software() ? software_quality : Quality{});
  const std::unique_ptr<Screen> screen = make_screen();
  for (Clock::time_point last = Clock::now();;) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) screen->handle(event, window.size_for_mouse());
    if (screen->closed()) return;

    const Clock::time_point now = Clock::now();
    screen->advance(now - std::exchange(last, now));
    const Size size = window.size();
    renderer.draw_to_window(screen->scene(), screen->overlay(size), size);
    window.present();
    window.set_title(screen->title());
    std::this_thread::sleep_until(now + shortest_frame);
  }
}

}  // namespace marbles::client
