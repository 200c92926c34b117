#include "client/bots/dialogue.h"

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <array>
#include <istream>
#include <ostream>

#include "client/bots/observation.h"
#include "client/input/log_text.h"
#include "client/library/files.h"
#include "proto/text.h"

namespace marbles::client {

std::optional<std::string> play_with_bot(Recording& recording, std::istream& from_bot, std::ostream& to_bot) {
  constexpr std::size_t longest_line = 1024;
  std::array<char, longest_line + 1> buffer{};
  std::int64_t number = 0;
  while (!recording.run().over() && to_bot << boost::json::serialize(observe(recording.run())) << '\n'
                                           << std::flush) {
    std::string_view line;
    while (proto::is_blank(line)) {
      ++number;
      if (!from_bot.getline(buffer.data(), buffer.size())) {
        if (from_bot.eof()) return std::nullopt;
        return fmt::format("line {}: it is longer than {} bytes", number, longest_line);
      }
      line = without_byte_order_mark(buffer.data());
    }
    const auto input = input_from_text(line);
    if (!input) return fmt::format("line {}: {}", number, input.error());
    recording.step(*input);
  }
  return std::nullopt;
}

}  // namespace marbles::client
