#pragma once

#include "server/api/call.h"
#include "server/store/boards.h"

namespace marbles::server {

/// A page of the bests of the player that the path names. One with none is not an error.
proto::Checked<BoardPage> look_up_player(const Call& call);

Answer get_leaderboard(const Call& call);
Answer get_bests(const Call& call);
Answer get_player(const Call& call);
Answer get_seeds(const Call& call);

}  // namespace marbles::server
