#include "client/library/address.h"

#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

#include <charconv>

#include "proto/text/text.h"

namespace marbles::client {

namespace {

bool has_valid_port(const boost::urls::url_view& url) {
  const std::string_view digits = url.port();
  std::uint16_t port = 0;
  // Boost 1.81 reads letters after the colon as the start of the path.
  if (!url.encoded_path().empty() && !url.is_path_absolute()) return false;
  return digits.empty() ||
         std::from_chars(digits.data(), digits.data() + digits.size(), port).ec == std::errc{};
}

std::string with_scheme(const std::string& text) {
  if (text.find("://") != std::string::npos) return text;
  const std::string plain = "http://" + text;
  const auto url = boost::urls::parse_absolute_uri(plain);
  // A password never goes out unencrypted on a guess.
  const bool has_plain_port =
      url && url->has_port() && !url->has_userinfo() && url->port() != "443" && url->port() != "8443";
  return has_plain_port || is_loopback(plain) ? plain : "https://" + text;
}

}  // namespace

tl::expected<std::string, std::string> clean_address(std::string_view typed) {
  if (proto::is_blank(typed)) return "";
  auto text = proto::clean_text(typed).map(with_scheme);
  if (!text) return text;
  const auto parsed = boost::urls::parse_absolute_uri(*text);
  const boost::urls::scheme scheme = parsed ? parsed->scheme_id() : boost::urls::scheme::none;
  if ((scheme != boost::urls::scheme::http && scheme != boost::urls::scheme::https) ||
      parsed->encoded_host().empty() || parsed->has_query() || !has_valid_port(*parsed))
    return tl::unexpected<std::string>("must be an address such as example.org or http://127.0.0.1:8080");
  std::string address(boost::urls::url(*parsed).normalize_scheme().normalize_authority().buffer());
  address.erase(address.find_last_not_of('/') + 1);
  return address;
}

std::string host_of(const std::string& address) {
  constexpr std::size_t longest = 40;
  const std::string host(boost::urls::url_view(address).encoded_host_and_port());
  return host.size() > longest ? "…" + host.substr(host.size() - longest) : host;
}

std::string without_login(const std::string& address) {
  const auto url = boost::urls::parse_uri(address);
  return url ? std::string(boost::urls::url(*url).remove_userinfo().buffer()) : address;
}

bool is_loopback(const std::string& address) {
  const auto url = boost::urls::parse_uri(address);
  if (!url) return false;
  if (url->host_type() == boost::urls::host_type::ipv4) return url->host_ipv4_address().to_bytes()[0] == 127;
  if (url->host_type() == boost::urls::host_type::ipv6) return url->host_ipv6_address().is_loopback();
  const std::string host = boost::urls::url(*url).normalize_authority().host();
  return host == "localhost" || host.ends_with(".localhost");
}

}  // namespace marbles::client
