#include "client/library/home.h"

#include <SDL.h>
#include <fmt/core.h>

#include <memory>
#include <stdexcept>
#include <system_error>

namespace marbles::client {

std::filesystem::path open_home() {
  if (const char* named = SDL_getenv("MARBLES_HOME"); named != nullptr && *named != '\0') {
    std::error_code error;
    std::filesystem::create_directories(named, error);
    if (error) throw std::system_error(error, fmt::format("cannot create the data folder {}", named));
    return std::filesystem::absolute(named);
  }
  const std::unique_ptr<char, void (*)(void*)> usual(SDL_GetPrefPath("", "marbles"), SDL_free);
  if (!usual) throw std::runtime_error(fmt::format("no data folder ({}); set MARBLES_HOME", SDL_GetError()));
  return usual.get();
}

}  // namespace marbles::client
