#include "client/cli/show.h"

#include <chrono>
#include <thread>
#include <utility>

#include "client/audio/speaker.h"
#include "client/cli/choices.h"
#include "client/input/pads.h"
#include "client/library/album.h"
#include "client/library/home.h"
#include "client/menus/router.h"
#include "client/render/renderer.h"
#include "client/render/window.h"
#include "client/scene/quality_governor.h"
#include "client/scene/spectator.h"

namespace marbles::client {
namespace {

using Clock = std::chrono::steady_clock;

/// The devices that a game is played on: a window, a speaker and pads.
class Theatre {
 public:
  void run(Game& game) {
    // Keeps a hidden window, or a driver that ignores V-sync, from spinning the processor.
    constexpr std::chrono::microseconds shortest_frame{2000};
    for (Clock::time_point last = Clock::now();;) {
      game.display.pixels = window_.size();
      game.display.window = window_.size_for_mouse();
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event, game);
      const Clock::time_point now = Clock::now();
      const std::chrono::nanoseconds frame = now - std::exchange(last, now);
      game.advance(frame);
      if (game.over()) return;
      follow_settings(game);
      if (game.screen().is_driving()) keep_up(game, frame);
      play(game);
      draw(game);
      std::this_thread::sleep_until(now + shortest_frame);
    }
  }

 private:
  void handle(const SDL_Event& event, Game& game) {
    if (game.command_in(event) == SDL_SCANCODE_P && renderer_ && !picture_.is_pending())
      game.notices.attempt([&] { take_picture(game); });
    speaker_.handle(event);
    pads_.handle(event);
    game.handle(event);
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
  }

  void follow_settings(Game& game) {
    Settings& wanted = game.settings();
    if (find_quality(wanted.quality) == nullptr) {
      // A menu is no test of a machine.
      const Run run(newest_edition().rules, "quality", newest_edition().rules.cars.front());
      wanted.quality = quality_that_suits(Spectator(run, "quality").scene(1), window_.size()).name;
    }
    if (!renderer_ || wanted.quality != applied_.quality) {
      governor_ = QualityGovernor(*find_quality(wanted.quality));
      renderer_ = std::make_unique<Renderer>(governor_.quality());
    }
    if (wanted.fullscreen != applied_.fullscreen) window_.set_fullscreen(wanted.fullscreen);
    if (wanted.vsync != applied_.vsync) Window::set_vsync(wanted.vsync);
    applied_ = {wanted.quality, wanted.fullscreen, wanted.vsync};
    const bool typing = game.screen().is_typing();
    if (typing != (SDL_IsTextInputActive() == SDL_TRUE)) typing ? SDL_StartTextInput() : SDL_StopTextInput();
    SDL_ShowCursor(game.screen().is_driving() ? SDL_DISABLE : SDL_ENABLE);
  }

  void keep_up(Game& game, std::chrono::nanoseconds frame) {
    if (!governor_.observe(frame)) return;
    if (governor_.coarseness() == 1) renderer_ = std::make_unique<Renderer>(governor_.quality());
    game.notices.tell("The picture is simpler now, so that the game keeps up");
  }

  void play(Game& game) {
    const Settings& settings = game.settings();
    // Loudness goes with about the square of a slider's travel.
    const auto gain = [&](std::int32_t percent) {
      return settings.muted ? 0 : static_cast<float>(percent * percent) / 1e4F;
    };
    speaker_.play(game.screen().take_sound(), {gain(settings.music_percent), gain(settings.effects_percent)});
  }

  /// Encoding takes many frames, so it is left to another thread.
  void take_picture(Game& game) {
    const Size size = window_.size();
    picture_ = game.errands.start(
        [home = game.profile.required_home(), title = game.screen().title(),
         image = renderer_->capture(game.screen().scene(), Overlay({size}), size)](const std::stop_token&) {
          return add_to_album(home, title, std::time(nullptr), to_png(image));
        });
  }

  void draw(Game& game) {
    if (picture_.is_done())
      game.notices.attempt([&] { game.notices.tell("Saved " + picture_.take().string()); });
    renderer_->draw_coarsely(game.screen().scene(), game.overlay(), game.display.pixels,
                             governor_.coarseness());
    window_.present();
    window_.set_title(game.screen().title());
  }

  struct Applied {
    std::string quality;
    bool fullscreen = false;
    std::optional<bool> vsync = {};
  };

  Window window_{Window::Mode::shown};
  Speaker speaker_;
  Pads pads_;
  Applied applied_;
  QualityGovernor governor_{qualities.front()};
  std::unique_ptr<Renderer> renderer_;
  Errand<std::filesystem::path> picture_;
};

}  // namespace

Exit show(const Options& options, const std::function<void(Game&)>& enter) {
  const std::string name = chosen_name(options);
  require_faithful_build();
  // The window goes first, since the game may take a moment to call off its requests.
  auto theatre = std::make_unique<Theatre>();
  Game game(open_home, screen_for);
  Settings& settings = game.settings();
  if (!name.empty()) settings.name = name;
  if (options.server && *options.server != settings.server) game.one_off_server = *options.server;
  settings.server = options.server.value_or(settings.server);
  settings.quality = options.quality.value_or(settings.quality);
  settings.reduced_motion = settings.reduced_motion || options.reduced_motion;
  game.profile.forget_changes();

  enter(game);
  theatre->run(game);
  theatre.reset();
  if (!game.keeper.save()) throw std::runtime_error("the data folder could not be written, so a run is lost");
  return Exit::done;
}

}  // namespace marbles::client
