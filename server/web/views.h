#pragma once

#include <boost/json/object.hpp>
#include <boost/json/value.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "proto/api/query.h"
#include "server/api/call.h"
#include "server/store/boards.h"

// What several pages show, as data for their templates.

namespace marbles::server {

using proto::link_to;

std::string board_link(const proto::Category& category, std::string_view around = {});

/// The seed, its colours, and the links that open it in the game: the one in the browser if this server has
/// it, and then also their "desktop_" twins.
boost::json::object seed_view(const Call& call, const proto::Category& category);

/// The same for a run's seed, with the run and the links that race it and watch it.
boost::json::object entry_view(const Call& call, const BoardEntry& entry);

/// Whether a heading needs smaller letters, lest it push the buttons off a phone's first screen.
bool is_long_heading(std::string_view text);

/// The ranked players whose ids start with what was typed. None unless `is_player_id_start`.
std::vector<std::string> players_meant(const Call& call, const std::string& typed);

/// "3:07"
std::string minutes_text(std::int64_t ticks);

/// Links to the pages before and after one that has entries. `link` has no offset yet.
boost::json::value pager_view(const std::string& link, Paging shown, std::int64_t total);

}  // namespace marbles::server
