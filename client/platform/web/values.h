#pragma once

#include <emscripten/val.h>

#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>

#include "client/platform/event.h"

// The game's values as the page's script has them, and the other way round. page/game.ts has their types.

namespace marbles::client {

emscripten::val object_of(std::initializer_list<std::pair<const char*, emscripten::val>> fields);

/// A copy, as a Uint8Array.
emscripten::val bytes_to_script(std::string_view bytes);

emscripten::val elements_to_script(std::span<const Element> elements);

Event event_from_script(const emscripten::val& event);

}  // namespace marbles::client
