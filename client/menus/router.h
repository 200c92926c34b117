#pragma once

#include "client/game/game.h"

namespace marbles::client {

/// The game's `Router`.
std::shared_ptr<Screen> screen_for(Game& game, const Place& place);

}  // namespace marbles::client
