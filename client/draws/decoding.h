#pragma once

#include <string>

namespace marbles::client {

struct Decoded {
  std::string text;  ///< In UTF-8, as far as it could be read.
  bool is_whole = false;
};

/// Throws `std::invalid_argument` if iconv knows no such encoding.
Decoded decode(std::string bytes, const std::string& encoding);

}  // namespace marbles::client
