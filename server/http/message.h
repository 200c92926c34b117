#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

// Requests and responses as plain data, so that only the transport needs Beast.

namespace marbles::server {

struct Request {
  std::string method;  ///< HEAD arrives as GET.
  std::string target;  ///< The path and query, still percent-encoded.
  std::string body = {};
};

struct Response {
  std::uint16_t status = 200;
  std::string content_type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers = {};
};

}  // namespace marbles::server
