#pragma once

#include <tl/expected.hpp>

#include <string>
#include <string_view>

namespace marbles::client {

/// A server's address in one spelling, without a slash at its end. Blank text stands for no server, and gives
/// an empty address. With no scheme it is https, unless it is this computer or has a port other than 443 and
/// 8443, as a bare `marbles-server` has. The error completes "the server …".
tl::expected<std::string, std::string> clean_address(std::string_view typed);

/// Of a clean address: the end of its host and its port, with nothing before them that could pass for
/// another.
std::string host_of(const std::string& address);

/// Without its user and password, as it may be shown, logged or shared.
std::string without_login(const std::string& address);

/// Whether its host is this computer.
bool is_loopback(const std::string& address);

}  // namespace marbles::client
