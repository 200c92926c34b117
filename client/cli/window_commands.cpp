#include <SDL_events.h>

#include <chrono>
#include <thread>

#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/library/home.h"
#include "client/render/renderer.h"
#include "client/render/window.h"
#include "client/screens/play_screen.h"

namespace marbles::client {
namespace {

/// Keeps a hidden window, or a driver that ignores V-sync, from spinning the processor.
constexpr std::chrono::microseconds shortest_frame{2000};

void run_frames(PlayScreen& screen, Window& window, Renderer& renderer) {
  using Clock = std::chrono::steady_clock;
  for (Clock::time_point last = Clock::now();;) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) screen.handle(event);
    if (screen.closed()) return;

    const Clock::time_point now = Clock::now();
    screen.advance(now - std::exchange(last, now));
    const Size size = window.size();
    renderer.draw_to_window(screen.attempt().scene(), screen.overlay(size), size);
    window.present();
    window.set_title(screen.title());
    std::this_thread::sleep_until(now + shortest_frame);
  }
}

}  // namespace

Exit play_command(const Options& options) {
  const std::string seed = chosen_seed(options);
  const std::string name = chosen_name(options);
  const Edition& edition = chosen_edition(options);
  const Car& car = chosen_car(options, edition.rules);
  require_faithful_build();

  Window window(Window::Mode::shown);
  Renderer renderer(Window::draws_in_software() ? software_quality : Quality{});
  Scorer scorer(open_home(), name, options.server);
  PlayScreen screen(edition, seed, car, scorer);
  run_frames(screen, window, renderer);
  return Exit::done;
}

}  // namespace marbles::client
