#pragma once

#include <boost/json/object.hpp>
#include <boost/json/value.hpp>

#include <chrono>
#include <cstdint>

#include "proto/api/refusal.h"
#include "server/http/message.h"

namespace marbles::server {

inline constexpr std::chrono::seconds usual_retry{5};

Response json_reply(const boost::json::object& body, std::uint16_t status = 200);

/// An RFC 9457 problem with `more` members. If trying again may help, it says after how long.
Response problem_reply(const proto::Refusal& refusal, const boost::json::object& more = {},
                       std::chrono::seconds retry_after = usual_retry);

inline Reply shared(Response response) { return std::make_shared<const Response>(std::move(response)); }

/// Sends the client to another address for good.
Response redirect_reply(const std::string& location);

std::string etag_of(std::string_view body);

/// Whether a client that sent this `If-None-Match` has the response already.
bool is_unchanged(const Response& response, std::string_view if_none_match);

}  // namespace marbles::server
