#pragma once

#include <tl/expected.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "client/app/destination.h"

namespace marbles::client {

inline constexpr std::string_view link_start = "marbles://";
/// Room for a long run, and less than any browser or command line takes.
inline constexpr std::size_t longest_link = 65'536;

/// Empty if the destination has none. A link names no local file, user or password, and leaves out a run
/// that would make it too long. With the address of a `page` that has the game, it is a link to that page.
std::string link_of(const Destination& destination, std::string_view page = {});

/// Whether text is meant as a link, be it a good one or not. Any other web address is just a seed.
bool is_link(std::string_view text);

/// Takes both forms. The error says what is wrong with the link. Options that it does not know are left
/// alone, as a later release may have made it.
tl::expected<Destination, std::string> destination_at(std::string_view link);

bool is_web_address(std::string_view text);

/// The server and the run that the address of a run's page or file names, if it is one.
std::optional<std::pair<std::string, std::string>> run_at(std::string_view url);

}  // namespace marbles::client
