#include "client/library/address.h"

#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

#include "proto/text.h"

namespace marbles::client {

tl::expected<std::string, std::string> clean_address(std::string_view typed) {
  if (proto::is_blank(typed)) return "";
  auto text = proto::clean_text(typed);
  if (!text) return text;
  const auto parsed = boost::urls::parse_absolute_uri(*text);
  const boost::urls::scheme scheme = parsed ? parsed->scheme_id() : boost::urls::scheme::none;
  if ((scheme != boost::urls::scheme::http && scheme != boost::urls::scheme::https) ||
      parsed->encoded_host().empty() || parsed->has_query())
    return tl::unexpected<std::string>("must be an address that starts with http:// or https://");
  std::string address(boost::urls::url(*parsed).normalize_scheme().normalize_authority().buffer());
  address.erase(address.find_last_not_of('/') + 1);
  return address;
}

std::string host_of(const std::string& address) {
  constexpr std::size_t longest = 40;
  const std::string host(boost::urls::url_view(address).encoded_host_and_port());
  return host.size() > longest ? "…" + host.substr(host.size() - longest) : host;
}

}  // namespace marbles::client
