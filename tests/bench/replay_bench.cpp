#include <benchmark/benchmark.h>

#include <chrono>

#include "client/input/player_input.h"
#include "client/platform/desktop/desktop_host.h"
#include "client/platform/desktop/window.h"
#include "client/render/renderer.h"
#include "client/session/playback.h"
#include "tests/scenarios/keyboard_pilot.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

proto::RunFile signed_as_human(const Recording& recording, const std::string& seed) {
  return proto::sign_run(recording, {newest_edition().id, seed, recording.run().car().id, "human"}, "Ada",
                         scenarios::player('a'));
}

/// The autopilot's wishes through a stick and a trigger, under a thumb that trembles by 2%.
class StickPilot {
 public:
  explicit StickPilot(Rng rng) : rng_(rng) {}

  Input operator()(const Run& run) {
    Input input = autopilot({}, run);
    input.steer = through(sticks_[0], input.steer);
    input.throttle = through(sticks_[1], input.throttle);
    return input;
  }

 private:
  std::int8_t through(Stick& stick, std::int8_t wish) {
    constexpr float dead_zone = 0.15F;
    const float travel =
        wish == 0 ? 0 : std::copysign(mix(dead_zone, 0.95F, std::abs(from_axis(wish))), from_axis(wish));
    stick.move(static_cast<std::int16_t>((travel + rng_.real(-0.02F, 0.02F)) * 32767));
    return to_axis(stick.value(dead_zone));
  }

  Rng rng_;
  std::array<Stick, 2> sticks_;
};

/// Whole runs on twenty seeds.
template <typename Driver>
void run_file_size(benchmark::State& state) {
  std::vector<double> sizes;
  while (state.KeepRunning()) {
    const std::string seed = scenarios::seed_number(static_cast<std::int32_t>(sizes.size()));
    Recording recording(scenarios::rules(), seed, scenarios::glass());
    for (Driver driver(Family(seed).rng("hands")); !recording.run().over();)
      recording.step(driver(recording.run()));
    sizes.push_back(static_cast<double>(signed_as_human(recording, seed).bytes.size()) * 60 *
                    ticks_per_second / recording.run().state().tick);
  }
  std::ranges::sort(sizes);
  state.counters["median_bytes_a_minute"] = sizes[sizes.size() / 2];
  state.counters["most"] = sizes.back();
}
BENCHMARK(run_file_size<scenarios::KeyboardPilot>)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK(run_file_size<StickPilot>)->Iterations(20)->Unit(benchmark::kMillisecond);

/// The real clock ends a run sooner, so this one has rules with a longer one.
SharedRun five_minutes() {
  static const Edition patient = [] {
    Edition edition = newest_edition();
    edition.rules.clock.start_ticks = max_run_ticks;
    return edition;
  }();
  VerifiedRun verified = *drive_autopilot(patient, "bench", patient.rules.cars.front());
  verified.file.result.ticks = 5 * 60 * ticks_per_second;
  verified.inputs.resize(static_cast<std::size_t>(verified.file.result.ticks));
  return std::make_shared<const VerifiedRun>(verified);
}

template <typename Deed>
double milliseconds_of(Deed deed) {
  const auto start = std::chrono::steady_clock::now();
  deed();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// To random ticks. It also draws each on the low preset, first as it comes and again once all its meshes are
/// there.
void seek(benchmark::State& state) {
  constexpr Size size{1280, 720};
  const Window window(Window::Mode::offscreen);
  DesktopHost host;
  Renderer renderer(qualities.front(), host);
  const gl::Picture picture(size);
  const SharedRun verified = five_minutes();
  std::optional<Playback> playback;
  state.counters["open_ms"] = milliseconds_of([&] { playback.emplace(verified, false).seek(max_run_ticks); });
  const auto draw = [&](bool may_lag) {
    host.deliver();
    Scene scene = playback->scene(1);
    scene.may_lag = may_lag;
    renderer.draw(scene, Overlay({size}), size, picture.framebuffer());
    glFinish();
  };
  draw(false);
  Rng rng(1);
  std::map<std::string, std::vector<double>> times;
  while (state.KeepRunning()) {
    times["seek"].push_back(
        milliseconds_of([&] { playback->seek(rng.between(0, verified->result().ticks)); }));
    times["next_frame"].push_back(milliseconds_of([&] { draw(true); }));
    times["meshes"].push_back(milliseconds_of([&] { draw(false); }));
    times["usual_frame"].push_back(milliseconds_of([&] { draw(false); }));
  }
  for (auto& [name, all] : times) {
    std::ranges::sort(all);
    state.counters[name + "_median_ms"] = all[all.size() / 2];
    state.counters[name + "_slowest_ms"] = all.back();
  }
}
BENCHMARK(seek)->Iterations(100)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace marbles::client
