#include <SDL.h>

#include <limits>

#include "client/audio/synth.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "client/cli/progress_bar.h"
#include "client/cli/reel.h"
#include "client/cli/saving.h"
#include "client/cli/views.h"
#include "client/film/film.h"
#include "client/render/renderer.h"
#include "client/render/window.h"

namespace marbles::client {

Exit film_command(const Options& options) {
  constexpr double usual_seconds = 30;
  constexpr std::int32_t closing_seconds = 2;  // For which the last picture is held.
  const std::unique_ptr<Reel> reel = chosen_reel(options);
  const std::int32_t stride = ticks_per_second / options.frame_rate;
  const bool to_the_end = !options.seconds && reel->progress();
  std::int32_t wanted = to_the_end ? std::numeric_limits<std::int32_t>::max()
                                   : std::max(ticks_in(options.seconds.value_or(usual_seconds)) / stride, 1);

  const Window window(Window::Mode::offscreen);
  Renderer renderer(chosen_quality(options));
  Film film(options.output.value_or(""), options.size, options.frame_rate);
  Synth synth;
  std::vector<float> samples(static_cast<std::size_t>(2 * sample_rate / options.frame_rate));
  ProgressBar bar("Filming", true);
  std::int32_t frames = 0;
  for (; frames < wanted; ++frames) {
    // SDL turns Ctrl+C into an event.
    if (SDL_QuitRequested()) throw std::runtime_error("the film was interrupted");
    const Sound sound = reel->take_sound();
    synth.hear(reel->over() ? Sound{sound.mood} : sound);
    synth.set_volume(wanted - frames <= (options.frame_rate + 9) / 10 ? Volume{0, 0} : Volume{});
    synth.render(samples);
    film.add(renderer.capture(reel->scene(),
                              options.no_hud ? Overlay({options.size}) : reel->overlay(options.size),
                              options.size),
             samples);
    for (std::int32_t tick = 0; tick < stride; ++tick) reel->tick();
    if (reel->over()) wanted = std::min(wanted, frames + closing_seconds * options.frame_rate);
    bar.show(std::min(std::max(reel->progress().value_or(0), static_cast<double>(frames) / wanted), 0.99));
  }
  film.finish();
  bar.show(1);

  Caption caption = reel->caption();
  caption.json["frames"] = frames;
  report_written(options, caption.json,
                 fmt::format("Filmed {}, up to {}", count_text(frames, "frame"), caption.text));
  return Exit::done;
}

}  // namespace marbles::client
