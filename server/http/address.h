#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// Who a request is from.

namespace marbles::server {

/// IPv6, with IPv4 mapped into it.
using Address = std::array<std::uint8_t, 16>;

struct Network {
  Address address{};
  std::uint16_t prefix_bits = 0;
};

std::optional<Address> parse_address(std::string_view text);

/// "10.0.0.0/8", "fd00::/8", or one address.
std::optional<Network> parse_network(std::string_view text);

bool is_within(const Address& address, std::span<const Network> networks);

/// Each proxy appends the address that it heard from, so the client is the last one that is not a trusted
/// proxy. What stands before that is the client's own word.
Address client_behind(Address peer, std::string_view forwarded_for, std::span<const Network> proxies);

/// An IPv4 address, or the /64 of an IPv6 one, since a subscriber has all of that.
std::string client_name(Address address);

}  // namespace marbles::server
