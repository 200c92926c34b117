#include "client/hud/status_look.h"

#include <fmt/core.h>

#include <array>
#include <cctype>

namespace marbles::client {

Ink ink_of(Status::Kind kind) {
  constexpr std::array inks{ink::quiet, ink::boost, ink::good, ink::bad, ink::quiet};
  return inks.at(static_cast<std::size_t>(kind));
}

std::string text_of(const Status& status) {
  std::string text = fmt::format("{}: {}", name_of(status.kind), status.why);
  text.front() = static_cast<char>(std::toupper(text.front()));
  return text;
}

}  // namespace marbles::client
