#pragma once

#include <functional>
#include <memory>

#include "client/screens/screen.h"

namespace marbles::client {

/// Opens a window, and only then makes a screen, which it runs until that closes.
void show(const std::function<std::unique_ptr<Screen>()>& make_screen);

}  // namespace marbles::client
