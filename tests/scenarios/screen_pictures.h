#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "client/app/app.h"
#include "client/platform/desktop/desktop_host.h"
#include "client/platform/desktop/window.h"
#include "client/render/renderer.h"
#include "tests/scenarios/layout_check.h"

namespace marbles::scenarios {

/// Lets a person look at the screens that a test visits. Where the variable MARBLES_SCREENS names a folder,
/// it draws them there as "360x640-NAME.png", and elsewhere it does nothing. MARBLES_SIZES, such as "360x640
/// 1280x720", picks some of the sizes.
class ScreenPictures {
 public:
  void save(client::App& app, const std::string& name) {
    const char* folder = std::getenv("MARBLES_SCREENS");  // NOLINT(concurrency-mt-unsafe): no test sets it.
    const char* sizes = std::getenv("MARBLES_SIZES");     // NOLINT(concurrency-mt-unsafe)
    if (folder == nullptr) return;
    if (sizes != nullptr && std::string_view(sizes).find(name_of(app.display)) == std::string_view::npos)
      return;
    if (!painter_) painter_ = std::make_unique<Painter>();
    std::filesystem::create_directories(folder);
    const client::Overlay overlay = app.overlay();
    client::Scene scene = app.screen().scene();
    scene.may_lag = false;
    std::ofstream(std::filesystem::path(folder) / (name_of(app.display) + "-" + name + ".png"),
                  std::ios::binary)
        << client::to_png(painter_->renderer.capture(scene, overlay, app.display.pixels));
  }

 private:
  struct Painter {
    client::Window offscreen{client::Window::Mode::offscreen};
    client::DesktopHost host;
    client::Renderer renderer{client::qualities[1], host};
  };

  std::unique_ptr<Painter> painter_;
};

}  // namespace marbles::scenarios
