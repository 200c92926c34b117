#pragma once

#include "client/cli/choices.h"
#include "client/scene/quality.h"
#include "client/screens/loop_screen.h"
#include "client/watch/broadcast.h"

// The options that say how something is looked at. A bad value throws `UsageError`.

namespace marbles::client {

LoopScreen::View chosen_view(const Options& options);

Broadcast chosen_broadcast(const Options& options, Event event, bool reduced_motion);

/// For pictures, which can take their time: the finest unless another is given.
const Quality& chosen_quality(const Options& options);

}  // namespace marbles::client
