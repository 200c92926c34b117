#include "client/watch/fresh_seed.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <string_view>
#include <system_error>

namespace marbles::client {

std::string fresh_seed() {
  // Viewers copy it from a screen, so it has no i, l or o, which look like digits.
  constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
  std::array<unsigned char, 16> bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot draw a seed");
  std::string seed;
  for (const unsigned char byte : bytes) {
    if (seed.size() % 5 == 4) seed += '-';
    seed += alphabet[byte % alphabet.size()];
  }
  return seed;
}

}  // namespace marbles::client
