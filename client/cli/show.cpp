#include "client/cli/show.h"

#include <SDL_keyboard.h>

#include <chrono>
#include <future>
#include <thread>
#include <utility>

#include "client/audio/speaker.h"
#include "client/cli/output.h"
#include "client/library/album.h"
#include "client/library/home.h"
#include "client/library/settings.h"
#include "client/render/renderer.h"
#include "client/render/window.h"

namespace marbles::client {
namespace {

using Clock = std::chrono::steady_clock;

/// A screen in a window, with sound. Trouble with the data folder is reported, and the show goes on.
class Theatre {
 public:
  Theatre(const Options& options, const MakeScreen& make_screen) {
    attempt([&] { settings_ = load_settings(open_home()); });
    screen_ = make_screen(options.reduced_motion || settings_.reduced_motion);
    const Quality* quality = find_quality(options.quality.value_or(settings_.quality));
    if (quality == nullptr) {
      quality = &quality_that_suits(screen_->scene(), window_.size());
      settings_.quality = quality->name;
      attempt([&] { save_settings(open_home(), settings_); });
    }
    renderer_ = std::make_unique<Renderer>(*quality);
  }

  void run() {
    // Keeps a hidden window, or a driver that ignores V-sync, from spinning the processor.
    constexpr std::chrono::microseconds shortest_frame{2000};
    for (Clock::time_point last = Clock::now();;) {
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
      if (screen_->closed()) return;
      if (screen_->is_typing() != (SDL_IsTextInputActive() == SDL_TRUE))
        screen_->is_typing() ? SDL_StartTextInput() : SDL_StopTextInput();

      const Clock::time_point now = Clock::now();
      screen_->advance(now - std::exchange(last, now));
      speaker_.play(screen_->take_sound(), settings_.muted ? 0 : 1);
      draw();
      std::this_thread::sleep_until(now + shortest_frame);
    }
  }

 private:
  template <typename Action>
  void attempt(Action action) {
    try {
      action();
    } catch (const std::exception& error) {
      if (toast_ != error.what()) complain(error.what());
      tell(error.what());
    }
  }

  void tell(std::string text) {
    toast_ = std::move(text);
    toast_until_ = Clock::now() + std::chrono::seconds(3);
  }

  void handle(const SDL_Event& event) {
    // These go by their letters, wherever a layout has them.
    const SDL_Keycode letter =
        pressed_key(event) == SDL_SCANCODE_UNKNOWN || screen_->is_typing() ? 0 : event.key.keysym.sym;
    if (letter == SDLK_m) {
      settings_.muted = !settings_.muted;
      tell(settings_.muted ? "Sound off" : "Sound on");
      attempt([&] { save_settings(open_home(), settings_); });
    }
    if (letter == SDLK_p && !picture_.valid()) attempt([&] { take_picture(); });
    speaker_.handle(event);
    screen_->handle(event, window_.size_for_mouse());
  }

  /// Encoding takes many frames, so it is left to another thread.
  void take_picture() {
    const Size size = window_.size();
    picture_ =
        std::async(std::launch::async, [home = open_home(), title = screen_->title(),
                                        image = renderer_->capture(screen_->scene(), Overlay(size), size)] {
          return add_to_album(home, title, std::time(nullptr), to_png(image));
        });
  }

  void draw() {
    if (picture_.valid() && picture_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
      attempt([&] { tell("Saved " + picture_.get().string()); });
    const Size size = window_.size();
    Overlay overlay = screen_->overlay(size);
    if (Clock::now() < toast_until_)
      overlay.add(Label{toast_, overlay.width / 2, overlay.height - 150, 15, ink::text, Align::centre, 880,
                        ink::panel.faded(1.4F)});
    renderer_->draw(screen_->scene(), overlay, size);
    window_.present();
    window_.set_title(screen_->title());
  }

  Window window_{Window::Mode::shown};
  Speaker speaker_;
  Settings settings_;
  std::shared_ptr<Screen> screen_;
  std::unique_ptr<Renderer> renderer_;
  std::future<std::filesystem::path> picture_;
  std::string toast_;
  Clock::time_point toast_until_;
};

}  // namespace

void show(const Options& options, const MakeScreen& make_screen) { Theatre(options, make_screen).run(); }

}  // namespace marbles::client
