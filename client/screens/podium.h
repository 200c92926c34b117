#pragma once

#include "client/scene/overlay.h"
#include "client/watch/broadcast.h"

namespace marbles::client {

/// Whether its places are settled.
bool has_podium(const Race& race);

/// The first three, over a line of `remark`.
void add_podium(Overlay& overlay, const Broadcast& broadcast, const std::string& remark);

}  // namespace marbles::client
