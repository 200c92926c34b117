#include "server/http/address.h"

#include <boost/algorithm/string/trim.hpp>
#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v4.hpp>
#include <boost/asio/ip/network_v6.hpp>

#include <algorithm>

namespace marbles::server {
namespace {

namespace ip = boost::asio::ip;

constexpr std::uint16_t address_bits = 128;
constexpr std::uint16_t ipv4_bits = 32;
constexpr std::uint16_t subscriber_bits = 64;

ip::address_v6 network_of(const Address& address, std::uint16_t prefix_bits) {
  return ip::network_v6(ip::address_v6(address), prefix_bits).network();
}

}  // namespace

std::optional<Address> parse_address(std::string_view text) {
  boost::system::error_code error;
  const ip::address address = ip::make_address(text, error);
  if (error) return std::nullopt;
  return (address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6()).to_bytes();
}

std::optional<Network> parse_network(std::string_view text) {
  const std::optional<Address> address = parse_address(text.substr(0, text.find('/')));
  if (!address) return std::nullopt;
  if (text.find('/') == std::string_view::npos) return Network{*address, address_bits};
  try {
    if (text.find(':') != std::string_view::npos)
      return Network{*address, ip::make_network_v6(text).prefix_length()};
    return Network{*address, static_cast<std::uint16_t>(address_bits - ipv4_bits +
                                                        ip::make_network_v4(text).prefix_length())};
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

bool is_within(const Address& address, std::span<const Network> networks) {
  return std::ranges::any_of(networks, [&](const Network& network) {
    return network_of(address, network.prefix_bits) == network_of(network.address, network.prefix_bits);
  });
}

Address client_behind(Address peer, std::string_view forwarded_for, std::span<const Network> proxies) {
  while (!forwarded_for.empty() && is_within(peer, proxies)) {
    const std::size_t comma = forwarded_for.rfind(',');
    const std::optional<Address> hop =
        parse_address(boost::trim_copy(std::string(forwarded_for.substr(comma + 1))));
    if (!hop) break;
    peer = *hop;
    forwarded_for = comma == std::string_view::npos ? "" : forwarded_for.substr(0, comma);
  }
  return peer;
}

std::string client_name(Address address) {
  const ip::address_v6 whole(address);
  if (whole.is_v4_mapped()) return ip::make_address_v4(ip::v4_mapped, whole).to_string();
  return network_of(address, subscriber_bits).to_string() + "/64";
}

}  // namespace marbles::server
