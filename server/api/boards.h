#pragma once

#include "server/api/call.h"

namespace marbles::server {

Answer get_leaderboard(const Call& call);
Answer get_bests(const Call& call);
Answer get_player(const Call& call);
Answer get_seeds(const Call& call);

}  // namespace marbles::server
