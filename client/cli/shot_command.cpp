#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/cli/reel.h"
#include "client/cli/saving.h"
#include "client/cli/views.h"
#include "client/library/files.h"
#include "client/render/renderer.h"
#include "client/render/window.h"
#include "client/screens/gallery_screen.h"

namespace marbles::client {
namespace {

void save_frame(const Scene& scene, const Overlay& overlay, const Options& options) {
  const Window window(Window::Mode::offscreen);
  const Image image = Renderer(chosen_quality(options))
                          .capture(scene, options.no_hud ? Overlay({options.size}) : overlay, options.size);
  write_file(options.output.value_or(""), to_png(image));
}

Caption shoot(const Options& options) {
  if (options.kit_page == 0) {
    const std::unique_ptr<Reel> reel = chosen_reel(options);
    save_frame(reel->scene(), reel->overlay(options.size), options);
    return reel->caption();
  }
  const std::size_t pages = GalleryScreen::page_count();
  GalleryScreen screen(options.kit_page - 1);
  save_frame(screen.scene(), screen.overlay({options.size}), options);
  return {{{"page", options.kit_page}, {"pages", pages}},
          fmt::format("page {} of {} of the kit", options.kit_page, pages)};
}

}  // namespace

Exit shot_command(const Options& options) {
  const Caption caption = shoot(options);
  report_written(options, caption.json, "Drew " + caption.text);
  return Exit::done;
}

}  // namespace marbles::client
