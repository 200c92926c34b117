#include "proto/run_file/player_key.h"

#include <sodium.h>

#include <span>
#include <stdexcept>

namespace marbles::proto {
namespace {

static_assert(public_key_bytes == crypto_sign_PUBLICKEYBYTES && signature_bytes == crypto_sign_BYTES);

void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
}

std::span<const unsigned char> bytes_of(std::string_view text) {
  return {reinterpret_cast<const unsigned char*>(text.data()), text.size()};
}

}  // namespace

PlayerKey::PlayerKey(const Secret& secret) {
  crypto_sign_seed_keypair(public_.data(), expanded_.data(), secret.data());
}

PlayerKey PlayerKey::generate() {
  start_sodium();
  Secret secret{};
  randombytes_buf(secret.data(), secret.size());
  return PlayerKey(secret);
}

std::optional<PlayerKey> PlayerKey::from_secret_hex(std::string_view hex) {
  start_sodium();
  Secret secret{};
  std::size_t size = 0;
  const int failed =
      sodium_hex2bin(secret.data(), secret.size(), hex.data(), hex.size(), " \t\r\n", &size, nullptr);
  if (failed != 0 || size != secret.size()) return std::nullopt;
  return PlayerKey(secret);
}

std::string PlayerKey::secret_hex() const {
  Secret secret{};
  crypto_sign_ed25519_sk_to_seed(secret.data(), expanded_.data());
  return hex_of(std::string(secret.begin(), secret.end()));
}

std::string PlayerKey::public_key() const { return {public_.begin(), public_.end()}; }

std::string PlayerKey::player_id() const { return hex_of(public_key()); }

std::string PlayerKey::sign(std::string_view message) const {
  std::array<unsigned char, signature_bytes> signature{};
  crypto_sign_detached(signature.data(), nullptr, bytes_of(message).data(), message.size(), expanded_.data());
  return {signature.begin(), signature.end()};
}

bool signature_holds(std::string_view public_key, std::string_view message, std::string_view signature) {
  start_sodium();
  return public_key.size() == public_key_bytes && signature.size() == signature_bytes &&
         crypto_sign_verify_detached(bytes_of(signature).data(), bytes_of(message).data(), message.size(),
                                     bytes_of(public_key).data()) == 0;
}

}  // namespace marbles::proto
