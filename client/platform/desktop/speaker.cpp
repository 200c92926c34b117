#include "client/platform/desktop/speaker.h"

#include <SDL.h>

#include <utility>

namespace marbles::client {

Speaker::Speaker() { open(); }

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
  if (SDL_WasInit(SDL_INIT_AUDIO) != 0) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::open() {
  if (SDL_WasInit(SDL_INIT_AUDIO) == 0 && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  SDL_AudioSpec wanted{};
  wanted.freq = sample_rate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 2;
  wanted.samples = 1024;
  wanted.userdata = &synth_;
  wanted.callback = [](void* synth, Uint8* bytes, int count) {
    static_cast<Synth*>(synth)->render(
        {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(count) / sizeof(float)});
  };
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

void Speaker::handle(const SDL_Event& event) {
  if ((event.type != SDL_AUDIODEVICEADDED && event.type != SDL_AUDIODEVICEREMOVED) ||
      event.adevice.iscapture != 0)
    return;
  if (event.type == SDL_AUDIODEVICEREMOVED && device_ != 0 && event.adevice.which == device_)
    SDL_CloseAudioDevice(std::exchange(device_, 0));
  if (device_ == 0) open();
}

void Speaker::play(const Sound& sound, Volume volume) {
  if (device_ == 0) return;
  SDL_LockAudioDevice(device_);
  synth_.hear(sound);
  synth_.set_volume(volume);
  SDL_UnlockAudioDevice(device_);
}

}  // namespace marbles::client
