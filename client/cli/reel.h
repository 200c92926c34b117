#pragma once

#include <boost/json/object.hpp>

#include <memory>
#include <string>

#include "client/cli/options.h"
#include "client/scene/scene.h"
#include "client/scene/sound.h"

namespace marbles::client {

/// What a picture shows, for programs and for people.
struct Caption {
  boost::json::object json;
  std::string text;
};

/// A run, a race or a loop as the window would show it, a tick at a time and with nobody at the keys.
class Reel {
 public:
  Reel() = default;
  Reel(const Reel&) = delete;
  Reel& operator=(const Reel&) = delete;
  Reel(Reel&&) = delete;
  Reel& operator=(Reel&&) = delete;
  virtual ~Reel() = default;

  /// Does nothing once it is over.
  virtual void tick() = 0;
  [[nodiscard]] virtual bool over() const { return false; }

  /// From 0 to 1, if it has an end.
  [[nodiscard]] virtual std::optional<double> progress() const { return std::nullopt; }

  [[nodiscard]] virtual Scene scene() const = 0;
  [[nodiscard]] virtual Overlay overlay(Size pixels) const = 0;
  virtual Sound take_sound() { return {}; }
  [[nodiscard]] virtual Caption caption() const = 0;
};

/// The one that the options ask for, wound on to `--at`.
std::unique_ptr<Reel> chosen_reel(const Options& options);

}  // namespace marbles::client
