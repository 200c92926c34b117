#pragma once

#include <optional>
#include <string>
#include <string_view>

// How a link holds a run file: base64url (RFC 4648), without padding.

namespace marbles::proto {

std::string to_base64url(std::string_view bytes);

/// Padding is allowed.
std::optional<std::string> from_base64url(std::string_view text);

}  // namespace marbles::proto
