#pragma once

#include <functional>
#include <memory>

#include "client/cli/options.h"
#include "client/screens/screen.h"

namespace marbles::client {

using MakeScreen = std::function<std::shared_ptr<Screen>(bool reduced_motion)>;

/// Opens a window, and only then makes a screen, which it runs until that closes. On any screen P takes a
/// picture and M mutes.
void show(const Options& options, const MakeScreen& make_screen);

}  // namespace marbles::client
