#pragma once

#include <tl/expected.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "client/app/destination.h"

namespace marbles::client {

inline constexpr std::string_view link_start = "marbles://";
inline constexpr std::size_t longest_link = 4096;

/// Empty if the destination has none. A link names no local file, user or password.
std::string link_of(const Destination& destination);

/// The error says what is wrong with the link. Options that it does not know are left alone, as a later
/// release may have made it.
tl::expected<Destination, std::string> destination_at(std::string_view link);

bool is_web_address(std::string_view text);

/// The server and the run that the address of a run's page or file names, if it is one.
std::optional<std::pair<std::string, std::string>> run_at(std::string_view url);

}  // namespace marbles::client
