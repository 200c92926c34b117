#include "proto/run_file/digest.h"

#include <fmt/format.h>
#include <sodium.h>

#include <array>
#include <span>

namespace marbles::proto {

static_assert(id_bytes == crypto_hash_sha256_BYTES);

std::string sha256(std::string_view bytes) {
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  return {hash.begin(), hash.end()};
}

std::string hex_of(std::string_view bytes) {
  const std::span<const unsigned char> values(reinterpret_cast<const unsigned char*>(bytes.data()),
                                              bytes.size());
  return fmt::format("{:02x}", fmt::join(values, ""));
}

}  // namespace marbles::proto
