#pragma once

#include <boost/json/object.hpp>
#include <boost/json/value.hpp>

#include <string>
#include <string_view>

#include "proto/api/query.h"
#include "server/store/boards.h"

// What several pages show, as data for their templates.

namespace marbles::server {

using proto::link_to;

/// Only for an older edition, so that everyday links stay short.
std::string_view rules_in_links(const std::string& rules);

std::string board_link(const proto::Category& category, std::string_view around = {});

/// The seed, its colours and the links that open it in the game. `origin` is this server's.
boost::json::object seed_view(const proto::Category& category, const std::string& origin);

boost::json::object entry_view(const BoardEntry& entry, const std::string& origin);

/// "3:07"
std::string minutes_text(std::int64_t ticks);

/// Links to the pages before and after the one that shows `page`. `link` has no offset yet.
boost::json::value pager_view(const std::string& link, Paging shown, std::int64_t total);

}  // namespace marbles::server
