#include <fmt/core.h>
#include <malloc.h>

#include "client/hud/pack_hud.h"
#include "client/platform/desktop/desktop_host.h"
#include "client/platform/desktop/window.h"
#include "client/render/renderer.h"
#include "tests/scenarios/camera_check.h"
#include "tests/scenarios/sight_check.h"
#include "tests/study/study.h"

namespace marbles::study {

namespace {

constexpr std::int32_t camera_seeds = 50;
constexpr std::int32_t camera_ticks = 180 * ticks_per_second;

/// Prints what a camera shows of the autopilot's runs, and returns how often that is the track ahead.
double percent_of_track_seen(std::string_view name, const client::Framing& framing) {
  scenarios::Sightings all;
  for (const scenarios::Sightings& seen : for_seeds(camera_seeds, [&](std::int32_t seed) {
         return scenarios::sightings_in_run(seed, scenarios::best_pilot, framing, camera_ticks);
       }))
    all += seen;
  fmt::print(
      "{}: the track 1.5 s ahead is in view in {:.1f}% of {} frames, and its middle in {:.1f}%; the marble "
      "is "
      "unhidden in {:.1f}%, and at most {:.0f}% of the way to the edge\n",
      name, all.percent(all.track), all.frames, all.percent(all.middle), all.percent(all.marble),
      100 * all.marble_towards_edge);
  return all.percent(all.track);
}

}  // namespace

bool study_camera() {
  client::Framing chase = client::driving_cameras.front().framing;
  const double percent = percent_of_track_seen("Chase", chase);
  for (const client::DrivingCamera& camera : std::span(client::driving_cameras).subspan(1))
    percent_of_track_seen(camera.name, camera.framing);
  chase.steady = true;
  percent_of_track_seen("Chase, with reduced motion", chase);
  percent_of_track_seen("Chase, kept on the rail", {});

  std::size_t count = 0;
  for (const auto& faults : for_seeds(camera_seeds, [](std::int32_t seed) {
         return std::array{scenarios::find_camera_fault_in_run(seed, scenarios::best_pilot, camera_ticks),
                           scenarios::find_camera_fault_in_run(
                               seed, scenarios::holding({20, full_axis, button::boost}), camera_ticks),
                           scenarios::find_camera_fault_in_race(seed, camera_ticks)};
       })) {
    for (const std::string& fault : faults) {
      if (!fault.empty()) fmt::print("{} (case {})\n", fault, &fault - faults.data());
      count += fault.empty() ? 0U : 1U;
    }
  }
  fmt::print("{} seeds, with the autopilot, a reckless driver and the director: {} faults\n", camera_seeds,
             count);
  return count == 0 && percent >= 95;
}

/// An hour of Watch, drawn small once every two seconds. `capture` throws on a GL error.
bool study_stream() {
  constexpr client::Size size{320, 180};
  constexpr std::int32_t frames = 300;  // In ten minutes.
  const client::Window window(client::Window::Mode::offscreen);
  client::DesktopHost host;
  client::Renderer renderer(client::qualities.front(), host);
  client::WatchedRace watched(scenarios::plan_of("an hour", 6), {});
  client::NameTags tags;
  std::vector<std::pair<double, double>> means;
  std::int64_t most_draws = 0;
  while (means.size() < 6) {
    auto& [objects, megabytes] = means.emplace_back();
    for (std::int32_t frame = 0; frame < frames; ++frame) {
      for (std::int32_t tick = 0; tick < 2 * ticks_per_second; ++tick) watched.tick({});
      client::Overlay overlay({size});
      add_pack_hud(overlay, watched, 1, {}, tags);
      const std::int64_t draws = client::gl::tally().draws;
      host.deliver();
      renderer.capture(watched.scene(1), overlay, size);
      most_draws = std::max(most_draws, client::gl::tally().draws - draws);
      objects += static_cast<double>(client::gl::tally().objects) / frames;
      megabytes += static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6 / frames;
    }
    fmt::print("to minute {}: {:.1f} GL objects and {:.1f} MB of heap on average, at most {} draws\n",
               10 * means.size(), objects, megabytes, most_draws);
  }
  return means.back().first < means.front().first * 1.05 && means.back().second < means.front().second * 1.15;
}

}  // namespace marbles::study
