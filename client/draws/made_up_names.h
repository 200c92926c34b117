#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "common/watch/draw.h"

namespace marbles::client {

/// Up to `max_marbles` names that all differ, such as "Jolly Comet". A larger field starts with a smaller
/// one's.
std::vector<Entrant> made_up_names(std::string_view seed, std::size_t count);

/// One that can be read out, such as "jolly-comet-42".
std::string random_seed();

/// A seed for a draw, such as "k7mq-2xvd-9hrt-c4wn". Its 80 bits come from the system, so nobody can have
/// tried it.
std::string fresh_seed();

}  // namespace marbles::client
