#pragma once

#include <string>

namespace marbles::client {

/// A seed for a draw, such as "k7mq-2xvd-9hrt-c4wn". Its 80 bits come from the system, so nobody can have
/// tried it.
std::string fresh_seed();

}  // namespace marbles::client
