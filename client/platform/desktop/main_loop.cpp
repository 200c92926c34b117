#include "client/platform/desktop/main_loop.h"

#include <thread>

#include "client/app/presenter.h"
#include "client/platform/desktop/desktop_host.h"
#include "client/platform/desktop/sdl_input.h"
#include "client/platform/desktop/speaker.h"
#include "client/platform/desktop/window.h"

namespace marbles::client {
namespace {

void run_frames(App& app, DesktopHost& host, Window& window) {
  using Clock = std::chrono::steady_clock;
  // Keeps a hidden window, or a driver that ignores V-sync, from spinning the processor.
  constexpr std::chrono::microseconds shortest_frame{2000};
  Speaker speaker;
  SdlInput input;
  Presenter presenter(app);
  host.play_on(&speaker);
  for (Clock::time_point last = Clock::now();;) {
    std::vector<Event> events;
    for (SDL_Event raw; SDL_PollEvent(&raw) != 0;) {
      speaker.handle(raw);
      if (std::optional<Event> event = input.translate(raw, window.size_for_mouse()))
        events.push_back(std::move(*event));
    }
    host.deliver();
    const Clock::time_point now = Clock::now();
    const std::chrono::nanoseconds elapsed = now - std::exchange(last, now);
    app.display.pixels = window.size();
    app.frame(events, elapsed);
    if (app.over()) break;
    window.follow(app.window_state());
    presenter.draw(elapsed);
    window.present();
    std::this_thread::sleep_until(now + shortest_frame);
  }
}

}  // namespace

void run_in_window(const App::Router& router, const std::function<void(App&)>& enter) {
  DesktopHost host;
  std::optional<Window> window(Window::Mode::shown);
  App app(host, host.wait(load_saved_state(host)), router);
  enter(app);
  std::exception_ptr failure;
  try {
    run_frames(app, host, *window);
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  host.play_on(nullptr);
  window.reset();  // First, since the game may take a moment to call off its requests.
  host.wait(app.finish());
  if (failure) std::rethrow_exception(failure);
}

}  // namespace marbles::client
