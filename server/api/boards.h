#pragma once

#include "server/api/call.h"

namespace marbles::server {

Answer get_leaderboard(const Call& call);
Answer get_bests(const Call& call);

}  // namespace marbles::server
