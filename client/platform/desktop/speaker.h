#pragma once

#include <SDL_audio.h>
#include <SDL_events.h>
#include <boost/core/noncopyable.hpp>

#include "client/audio/synth.h"

namespace marbles::client {

/// Plays on the default sound device. With none it stays silent, until SDL reports one.
class Speaker : boost::noncopyable {
 public:
  Speaker();
  ~Speaker();

  void handle(const SDL_Event& event);

  /// Call once a frame.
  void play(const Sound& sound, Volume volume);

  [[nodiscard]] bool has_device() const { return device_ != 0; }

 private:
  void open();

  Synth synth_;  ///< SDL's thread uses it, under the device's lock.
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace marbles::client
