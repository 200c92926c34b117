#pragma once

#include <boost/json/object.hpp>

#include <cstdint>

#include "proto/refusal.h"
#include "server/http/message.h"

namespace marbles::server {

Response json_reply(const boost::json::object& body, std::uint16_t status = 200);

/// An RFC 9457 problem, with `Retry-After` if trying again may help.
Response problem_reply(const proto::Refusal& refusal);

}  // namespace marbles::server
