#pragma once

#include <boost/json/object.hpp>

#include <span>

#include "common/endless/course.h"
#include "server/store/boards.h"

// Data for map.html.

namespace marbles::server {

/// The track a little past the farthest entry, with a marble where each one ended. They come farthest first.
boost::json::object track_map(const Course& course, std::span<const BoardEntry> entries);

/// The start of the track alone, for a small picture.
boost::json::object track_thumbnail(const Course& course);

}  // namespace marbles::server
