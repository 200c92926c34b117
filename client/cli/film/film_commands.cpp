#include <SDL.h>
#include <fmt/core.h>

#include <limits>

#include "client/audio/synth.h"
#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/film/capture_source.h"
#include "client/cli/film/film.h"
#include "client/cli/output.h"
#include "client/cli/progress_bar.h"
#include "client/library/files.h"
#include "client/platform/desktop/desktop_host.h"
#include "client/platform/desktop/window.h"
#include "client/render/renderer.h"
#include "client/screens/gallery_screen.h"

namespace marbles::client {
namespace {

Caption shoot(const Options& options) {
  const std::optional<CaptureSource> source =
      options.kit_page == 0 ? std::optional(chosen_source(options)) : std::nullopt;
  const Window window(Window::Mode::offscreen);
  DesktopHost host;
  Renderer renderer(chosen_quality(options), host);
  if (source) {
    write_file(options.output.value_or(""), to_png(source->capture(renderer, options)));
    return source->caption();
  }
  const std::size_t pages = GalleryScreen::page_count();
  GalleryScreen screen(options.size, options.kit_page - 1);
  const Overlay overlay = options.no_hud ? Overlay({options.size}) : screen.overlay({options.size});
  write_file(options.output.value_or(""), to_png(renderer.capture(screen.scene(), overlay, options.size)));
  return {{{"page", options.kit_page}, {"pages", pages}},
          fmt::format("page {} of {} of the kit", options.kit_page, pages)};
}

}  // namespace

Exit shot_command(const Options& options) {
  const Caption caption = shoot(options);
  report_written(options, caption.json, "Drew " + caption.text);
  return Exit::done;
}

Exit film_command(const Options& options) {
  constexpr double usual_seconds = 30;
  constexpr std::int32_t closing_seconds = 2;  // For which the last picture is held.
  constexpr auto tick_time = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second;
  const CaptureSource source = chosen_source(options);
  Session& session = *source.session;
  const bool has_end = options.replay || options.finish_metres;
  const std::int32_t stride = ticks_per_second / options.frame_rate;
  const bool to_the_end = !options.seconds && has_end;
  // A film of a given length keeps to the race's own time, as `--at` does.
  const bool follows_clock = source.clock && to_the_end;
  if (follows_clock) source.clock->paused = false;
  std::int32_t wanted = to_the_end ? std::numeric_limits<std::int32_t>::max()
                                   : std::max(ticks_in(options.seconds.value_or(usual_seconds)) / stride, 1);

  const Window window(Window::Mode::offscreen);
  DesktopHost host;
  Renderer renderer(chosen_quality(options), host);
  Film film(options.output.value_or(""), options.size, options.frame_rate);
  Synth synth;
  std::vector<float> samples(static_cast<std::size_t>(2 * sample_rate / options.frame_rate));
  ProgressBar bar("Filming", true);
  std::int32_t frames = 0;
  for (; frames < wanted; ++frames) {
    // SDL turns Ctrl+C into an event.
    if (SDL_QuitRequested()) throw std::runtime_error("the film was interrupted");
    const Sound sound = session.take_sound();
    synth.hear(session.over() ? Sound{sound.mood} : sound);
    synth.set_volume(wanted - frames <= (options.frame_rate + 9) / 10 ? Volume{0, 0} : Volume{});
    synth.render(samples);
    host.deliver();
    film.add(source.capture(renderer, options), samples);
    for (std::int32_t tick = 0; tick < stride; ++tick)
      follows_clock ? source.clock->play(tick_time, session) : session.tick({});
    if (session.over()) wanted = std::min(wanted, frames + closing_seconds * options.frame_rate);
    bar.show(
        std::min(std::max(has_end ? session.progress() : 0, static_cast<double>(frames) / wanted), 0.99));
  }
  film.finish();
  bar.show(1);

  Caption caption = source.caption();
  caption.json["frames"] = frames;
  report_written(options, caption.json,
                 fmt::format("Filmed {}, up to {}", count_text(frames, "frame"), caption.text));
  return Exit::done;
}

}  // namespace marbles::client
