#include "client/watch/names_file.h"

#include <fmt/core.h>

#include <stdexcept>

#include "client/library/files.h"
#include "common/physics/bodies.h"
#include "proto/text.h"

namespace marbles::client {

std::vector<Entrant> parse_names(std::string_view text) {
  std::vector<Entrant> entrants;
  for (std::int32_t line = 1; !text.empty(); ++line) {
    const std::string_view typed = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(typed.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    if (proto::is_blank(typed)) continue;

    const auto name = proto::clean_text(typed);
    if (!name) throw std::invalid_argument(fmt::format("line {}: the name {}", line, name.error()));
    if (entrants.size() == max_marbles)
      throw std::invalid_argument(fmt::format("line {}: a race takes at most {} names", line, max_marbles));
    entrants.push_back({*name, line});
  }
  if (entrants.empty()) throw std::invalid_argument("is empty: it needs one name a line");
  return entrants;
}

std::vector<Entrant> read_names(const std::filesystem::path& file) {
  constexpr std::size_t most_bytes = 4 << 20U;
  try {
    return parse_names(read_text_file(file, most_bytes));
  } catch (const std::invalid_argument& error) {
    throw std::runtime_error(fmt::format("{} {}", file.string(), error.what()));
  }
}

}  // namespace marbles::client
