#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace marbles::client {

/// Stores what `clean_text` or `clean_address` gave, or else returns its error as said of `subject`.
inline std::optional<std::string> take_cleaned(std::string_view subject,
                                               const tl::expected<std::string, std::string>& cleaned,
                                               std::string& text) {
  if (!cleaned) return fmt::format("{} {}", subject, cleaned.error());
  text = *cleaned;
  return std::nullopt;
}

}  // namespace marbles::client
