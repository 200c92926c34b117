#pragma once

#include <functional>

#include "client/app/app.h"

namespace marbles::client {

/// Opens a window, lets `enter` choose the game's first screen, and runs the game until it is over and all
/// that it has to keep is on disk.
void run_in_window(const App::Router& router, const std::function<void(App&)>& enter);

}  // namespace marbles::client
