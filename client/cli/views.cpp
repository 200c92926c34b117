#include "client/cli/views.h"

#include <fmt/format.h>

namespace marbles::client {
namespace {

/// The first is the default.
std::size_t camera_among(const Options& options, std::initializer_list<std::string_view> names) {
  const auto* found = options.camera ? std::ranges::find(names, *options.camera) : names.begin();
  if (found == names.end())
    throw UsageError(fmt::format("here --camera is one of {}", fmt::join(names, ", ")));
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace

LoopScreen::View chosen_view(const Options& options) {
  return static_cast<LoopScreen::View>(camera_among(options, {"orbit", "follow", "ground"}));
}

Broadcast chosen_broadcast(const Options& options, Event event, bool reduced_motion) {
  const auto focus = static_cast<Broadcast::Focus>(camera_among(options, {"hero", "leader", "director"}));
  Broadcast broadcast(std::move(event), chosen_machine(options), reduced_motion);
  broadcast.focus_on(focus);
  return broadcast;
}

const Quality& chosen_quality(const Options& options) {
  const Quality* quality = find_quality(options.quality.value_or(""));
  return quality != nullptr ? *quality : qualities.back();
}

}  // namespace marbles::client
