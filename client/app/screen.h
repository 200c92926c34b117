#pragma once

#include <boost/core/noncopyable.hpp>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "client/audio/sound.h"
#include "client/input/events.h"
#include "client/platform/event.h"
#include "client/scene/scene.h"

namespace marbles::client {

/// What a window shows. A screen takes events and time and gives plain data, so it runs with no window too.
class Screen : boost::noncopyable {
 public:
  virtual ~Screen() = default;

  /// A screen closes on a `quit` event. The app sends one before it takes away a screen that is still open.
  virtual void handle(const Event& event, const Display& display) = 0;
  virtual void advance(std::chrono::nanoseconds frame) = 0;

  [[nodiscard]] virtual Scene scene() const = 0;
  virtual Overlay overlay(const Display& display) = 0;
  /// What is to be read and what can be pressed, in the order of reading.
  virtual std::vector<Element> elements(const Display& /*display*/) { return {}; }
  [[nodiscard]] virtual std::string title() const = 0;

  virtual Sound take_sound() { return {}; }

  /// While it does, letters are text and not commands.
  [[nodiscard]] virtual bool is_typing() const { return false; }

  /// While it is, no stray key may take the player elsewhere.
  [[nodiscard]] virtual bool is_driving() const { return false; }

  [[nodiscard]] virtual bool hides_pointer() const { return false; }

  /// Whether it goes on advancing while another screen is over it.
  [[nodiscard]] virtual bool runs_when_covered() const { return false; }

  [[nodiscard]] bool closed() const { return closed_; }

 protected:
  void close() { closed_ = true; }

 private:
  bool closed_ = false;
};

}  // namespace marbles::client
