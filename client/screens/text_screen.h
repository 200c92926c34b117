#pragma once

#include "client/app/app.h"

// The things that the game asks the player to type.

namespace marbles::client {

/// The name changes only if the player answers.
void ask_for_name(App& app);
void ask_for_server(App& app);
void ask_for_seed(App& app);

/// Goes to a seed or a link, or to a random seed if the text is blank. Returns why it cannot.
std::optional<std::string> go_to_typed(App& app, const std::string& typed);

}  // namespace marbles::client
