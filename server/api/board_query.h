#pragma once

#include <cstdint>

#include "server/api/call.h"

namespace marbles::server {

inline constexpr std::int64_t max_page_entries = 200;

/// Reads and checks a board's query parameters. The rules that it returns are a known edition's.
proto::Checked<BoardQuery> read_board_query(const Call& call);

}  // namespace marbles::server
