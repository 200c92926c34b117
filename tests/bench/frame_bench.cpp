#include <benchmark/benchmark.h>

#include <chrono>

#include "client/platform/desktop/desktop_host.h"
#include "client/platform/desktop/window.h"
#include "client/render/renderer.h"
#include "client/screens/watch_screen.h"
#include "tests/scenarios/camera_check.h"

namespace marbles::client {
namespace {

/// Watch at 720p on the low preset, with the race, the HUD and streaming. The arguments are racers and
/// seconds.
void watch_frame(benchmark::State& state) {
  using Clock = std::chrono::steady_clock;
  constexpr Size size{1280, 720};
  const Window window(Window::Mode::offscreen);
  DesktopHost host;
  Renderer renderer(qualities.front(), host);
  const gl::Picture picture(size);
  App app(host, {.settings = Settings{}, .runs = std::make_shared<RunFolder>(std::nullopt)}, {});
  WatchScreen screen(
      app, {scenarios::plan_of("bench", static_cast<std::size_t>(state.range(0))), host.executor()});
  renderer.draw(screen.scene(), screen.overlay({size}), size, picture.framebuffer());
  glFinish();

  std::vector<double> times;
  std::int64_t most_draws = 0;
  while (state.KeepRunning()) {
    while (screen.watched().race().tick() < state.range(1) * ticks_per_second) {
      const std::int64_t draws = gl::tally().draws;
      const Clock::time_point start = Clock::now();
      host.deliver();
      screen.advance(std::chrono::microseconds(33'334));
      renderer.draw(screen.scene(), screen.overlay({size}), size, picture.framebuffer());
      glFinish();
      times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
      most_draws = std::max(most_draws, gl::tally().draws - draws);
    }
  }
  std::ranges::sort(times);
  state.counters["median_ms"] = times[times.size() / 2];
  state.counters["p99_ms"] = times[times.size() * 99 / 100];
  state.counters["slowest_ms"] = times.back();
  state.counters["most_draws"] = static_cast<double>(most_draws);
}
BENCHMARK(watch_frame)->Args({6, 45})->Args({max_marbles, 10})->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace marbles::client
