#include "client/library/home.h"

#include <SDL.h>
#include <fmt/core.h>

#include <memory>

#include "client/library/files.h"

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

proto::PlayerKey load_key(const std::filesystem::path& home) {
  constexpr std::size_t longest_file = 1024;
  const std::filesystem::path file = home / "player.key";
  if (!std::filesystem::exists(file))
    create_private_file(file, proto::PlayerKey::generate().secret_hex() + '\n');
  const std::optional<proto::PlayerKey> key =
      proto::PlayerKey::from_secret_hex(read_text_file(file, longest_file));
  if (!key) {
    throw std::runtime_error(
        file.string() +
        " is not a key of 64 hex digits; restore it, or move it away to start as a new player");
  }
  return *key;
}

std::string default_name(const proto::PlayerKey& key) { return "Marble " + key.player_id().substr(0, 4); }

}  // namespace marbles::client
