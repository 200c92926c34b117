#include "server/http/address.h"

#include <arpa/inet.h>

#include <algorithm>
#include <charconv>

namespace marbles::server {
namespace {

constexpr std::size_t address_bits = 128;
constexpr std::size_t ipv4_bits = 32;
constexpr std::size_t subscriber_bits = 64;
constexpr std::size_t ipv4_start = 12;
constexpr Address ipv4_mapped{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};

Address masked(Address address, std::size_t prefix_bits) {
  for (std::uint8_t& byte : address) {
    const std::size_t kept = std::min<std::size_t>(prefix_bits, 8);
    byte &= static_cast<std::uint8_t>(0xFF00U >> kept);
    prefix_bits -= kept;
  }
  return address;
}

std::string_view without_blanks(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

}  // namespace

std::optional<Address> parse_address(std::string_view text) {
  const std::string terminated(text);
  Address address = ipv4_mapped;
  if (inet_pton(AF_INET, terminated.c_str(), &address[ipv4_start]) == 1) return address;
  if (inet_pton(AF_INET6, terminated.c_str(), address.data()) == 1) return address;
  return std::nullopt;
}

std::optional<Network> parse_network(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::optional<Address> address = parse_address(text.substr(0, slash));
  if (!address) return std::nullopt;
  if (slash == std::string_view::npos) return Network{*address, address_bits};

  const std::size_t width = text.find(':') == std::string_view::npos ? ipv4_bits : address_bits;
  std::size_t bits = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data() + slash + 1, end, bits);
  if (error != std::errc{} || stop != end || bits > width) return std::nullopt;
  return Network{*address, address_bits - width + bits};
}

bool is_within(const Address& address, std::span<const Network> networks) {
  return std::ranges::any_of(networks, [&](const Network& network) {
    return masked(address, network.prefix_bits) == masked(network.address, network.prefix_bits);
  });
}

Address client_behind(Address peer, std::string_view forwarded_for, std::span<const Network> proxies) {
  while (!forwarded_for.empty() && is_within(peer, proxies)) {
    const std::size_t comma = forwarded_for.rfind(',');
    const std::optional<Address> hop = parse_address(without_blanks(forwarded_for.substr(comma + 1)));
    if (!hop) break;
    peer = *hop;
    forwarded_for = comma == std::string_view::npos ? "" : forwarded_for.substr(0, comma);
  }
  return peer;
}

std::string client_name(Address address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (masked(address, address_bits - ipv4_bits) == ipv4_mapped)
    return inet_ntop(AF_INET, &address[ipv4_start], text.data(), text.size());
  address = masked(address, subscriber_bits);
  return inet_ntop(AF_INET6, address.data(), text.data(), text.size()) + std::string("/64");
}

}  // namespace marbles::server
