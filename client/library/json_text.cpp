#include "client/library/json_text.h"

#include <boost/json/parser.hpp>
#include <fmt/core.h>

#include <algorithm>

namespace marbles::client {

tl::expected<boost::json::value, std::string> parse_written_json(std::string_view text) {
  boost::json::parse_options leniency;
  leniency.allow_comments = true;
  leniency.allow_trailing_commas = true;
  boost::json::parser parser({}, leniency);
  boost::system::error_code error;
  const std::string_view read = text.substr(0, parser.write(text, error));
  if (!error) return parser.release();
  return tl::unexpected(
      fmt::format("line {} is not valid JSON: {}", std::ranges::count(read, '\n') + 1, error.message()));
}

std::vector<std::string> comments_in(std::string_view text) {
  std::vector<std::string> comments;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') in_string = !in_string;
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == '/' && !in_string) {
      const std::size_t end =
          text[at + 1] == '*' ? text.find("*/", at + 2) + 2 : text.find_first_of("\r\n", at);
      at += comments.emplace_back(text.substr(at, end - at)).size() - 1;
    }
  }
  return comments;
}

}  // namespace marbles::client
