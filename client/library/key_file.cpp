#include "client/library/key_file.h"

#include <fmt/core.h>

#include <stdexcept>

#include "client/library/files.h"
#include "proto/run_file/digest.h"

namespace marbles::client {
namespace {

constexpr std::string_view key_name = "player.key";
constexpr std::size_t longest_key_file = 1024;

std::string key_text(const proto::PlayerKey& key) { return key.secret_hex() + '\n'; }

}  // namespace

proto::PlayerKey load_key(const std::filesystem::path& home) {
  const std::filesystem::path file = home / key_name;
  if (!std::filesystem::exists(file)) create_private_file(file, key_text(proto::PlayerKey::generate()));
  return read_key(file);
}

proto::PlayerKey read_key(const std::filesystem::path& file) {
  const std::optional<proto::PlayerKey> key =
      proto::PlayerKey::from_secret_hex(read_text_file(file, longest_key_file));
  if (!key) {
    throw std::runtime_error(
        file.string() + " is not a key of 64 hex digits" +
        (file.filename() == key_name ? "; restore it, or move it away to start as a new player" : ""));
  }
  return *key;
}

void export_key(const proto::PlayerKey& key, const std::filesystem::path& file) {
  if (is_stream(file)) {
    write_file(file, key_text(key));
    return;
  }
  create_private_file(file, key_text(key));
  if (read_file(file, longest_key_file) != key_text(key))
    throw std::runtime_error(file.string() + " is there already, and holds something else");
}

std::optional<std::filesystem::path> import_key(const std::filesystem::path& home,
                                                const proto::PlayerKey& key) {
  const std::filesystem::path file = home / key_name;
  std::optional<std::filesystem::path> former;
  // Even a damaged key is kept, as its owner may yet mend it.
  if (const std::string old = exists(file) ? read_file(file, longest_key_file) : "";
      !old.empty() && old != key_text(key)) {
    former = home / fmt::format("former-{:.12}.key", proto::hex_of(proto::sha256(old)));
    create_private_file(*former, old);
  }
  replace_file(file, key_text(key));
  return former;
}

std::string default_name(const proto::PlayerKey& key) { return "Marble " + key.player_id().substr(0, 4); }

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
