#pragma once

#include <boost/json/object.hpp>

#include <string_view>

#include "server/api/site.h"
#include "server/http/message.h"

namespace marbles::server {

/// Fills in a Mustache template of assets/. Null, false and empty values all leave their sections out.
Response html_page(const Site& site, std::string_view template_name, const boost::json::object& data);

}  // namespace marbles::server
