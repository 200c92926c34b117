#pragma once

#include "client/scene/overlay.h"
#include "client/watch/broadcast.h"

namespace marbles::client {

/// Whether its places are settled.
bool has_podium(const Broadcast& broadcast);

/// The first three people, or a list if several win, over the seed and a line of `remark`.
void add_podium(Overlay& overlay, const Broadcast& broadcast, const std::string& remark);

}  // namespace marbles::client
