#include "client/library/key_ring.h"

#include "client/library/key_file.h"

namespace marbles::client {

std::optional<proto::PlayerKey> find_key(const std::filesystem::path& home, const std::string& player) {
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(home)) {
    if (file.extension() != ".key") continue;
    try {
      if (const proto::PlayerKey key = read_key(file); key.player_id() == player) return key;
    } catch (const std::runtime_error&) {
      continue;  // A damaged key is kept too, and is nobody's.
    }
  }
  return std::nullopt;
}

}  // namespace marbles::client
