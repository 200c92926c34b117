#include "client/library/album.h"

#include <fmt/chrono.h>

#include "client/library/files.h"
#include "proto/text.h"

namespace marbles::client {

std::filesystem::path add_to_album(const std::filesystem::path& home, std::string_view title,
                                   std::time_t time, std::string_view png) {
  constexpr std::size_t longest_stem = 64;
  std::string stem = fmt::format("{:%Y%m%d-%H%M%S}-", fmt::localtime(time));
  for (const char letter : proto::folded(title)) {
    const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (stem.size() < longest_stem && (plain || stem.back() != '-')) stem += plain ? letter : '-';
  }
  if (stem.back() == '-') stem.pop_back();

  const std::filesystem::path folder = home / "pictures";
  create_directories(folder);
  std::filesystem::path file = folder / (stem + ".png");
  for (std::int32_t number = 2; exists(file); ++number)
    file = folder / fmt::format("{}-{}.png", stem, number);
  write_file(file, png);
  return file;
}

}  // namespace marbles::client
