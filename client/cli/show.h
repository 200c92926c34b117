#pragma once

#include <functional>

#include "client/cli/options.h"
#include "client/game/game.h"

namespace marbles::client {

/// Opens a window, lets `enter` choose the game's first screen, and runs the game until it is over. What the
/// options set holds for this start only. On any screen P takes a picture.
Exit show(const Options& options, const std::function<void(Game&)>& enter);

}  // namespace marbles::client
