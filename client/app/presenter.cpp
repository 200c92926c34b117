#include "client/app/presenter.h"

#include "client/library/exports.h"
#include "client/ui/motion.h"
#include "client/view/run_view.h"

namespace marbles::client {
namespace {

Task<std::string> keep_picture(Host& host, Image image, std::string title) {
  Task encoding = host.jobs().run([pixels = std::move(image)] { return to_png(pixels); });
  const std::string png = co_await encoding;
  Task saving = host.offer_file(picture_file_name(title, host.now().time_since_epoch().count()), png);
  co_return co_await saving;
}

}  // namespace

Renderer& Presenter::renderer_for(std::chrono::nanoseconds elapsed) {
  std::string& wanted = app_->settings().quality;
  if (find_quality(wanted) == nullptr) {
    // A menu is no test of a machine.
    const Run run(newest_edition().rules, "quality", newest_edition().rules.cars.front());
    wanted =
        quality_that_suits(RunView(run, "quality").scene(1), app_->display.pixels, app_->host.jobs()).name;
  }
  if (std::exchange(chosen_quality_, wanted) != wanted) {
    governor_ = QualityGovernor(*find_quality(wanted));
    renderer_.reset();
  }
  if (app_->screen().is_driving() && governor_.observe(elapsed)) {
    if (governor_.coarseness() == 1) renderer_.reset();
    app_->notices.tell("The picture is simpler now, so that the game keeps up");
  }
  return renderer_ ? *renderer_ : renderer_.emplace(governor_.quality(), app_->host);
}

void Presenter::draw(std::chrono::nanoseconds elapsed) {
  Renderer& renderer = renderer_for(elapsed);
  const Scene scene = app_->screen().scene();
  const Size size = app_->display.pixels;
  if (std::exchange(app_->wants_picture, false)) {
    app_->notices.attempt([&] {
      app_->notices.await_file(
          keep_picture(app_->host, renderer.capture(scene, Overlay({size}), size), app_->screen().title()));
    });
  }
  Overlay overlay = app_->overlay();
  screen_age_ = std::exchange(screen_, &app_->screen()) == &app_->screen() ? screen_age_ + elapsed : elapsed;
  if (!overlay.is_still) ease_in(overlay, std::chrono::duration<float>(screen_age_).count());
  renderer.draw_coarsely(scene, overlay, size, governor_.coarseness());
}

}  // namespace marbles::client
