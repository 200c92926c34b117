#include "server/http/reply.h"

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include <algorithm>

namespace marbles::server {

Response json_reply(const boost::json::object& body, std::uint16_t status) {
  return {status, "application/json", boost::json::serialize(body) + '\n'};
}

Response problem_reply(const proto::Refusal& refusal) {
  constexpr std::uint16_t unavailable = 503;
  const auto [name, status] = refusal.code;
  std::string title(name);
  std::ranges::replace(title, '_', ' ');
  Response response =
      json_reply({{"title", title}, {"status", status}, {"code", name}, {"detail", refusal.detail}}, status);
  response.content_type = "application/problem+json";
  if (status == unavailable) response.headers.emplace_back("Retry-After", "5");
  return response;
}

}  // namespace marbles::server
