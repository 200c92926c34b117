#pragma once

#include "client/game/game.h"

// The things that the game asks the player to type.

namespace marbles::client {

void ask_for_name(Game& game);
void ask_for_server(Game& game);
void ask_for_seed(Game& game);

/// Goes to a seed or a link, or to a random seed if the text is blank. Returns why it cannot.
std::optional<std::string> go_to_typed(Game& game, const std::string& typed);

}  // namespace marbles::client
