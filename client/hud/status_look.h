#pragma once

#include <string>

#include "client/online/status.h"
#include "client/scene/overlay.h"

namespace marbles::client {

Ink ink_of(Status::Kind kind);

/// Such as "Waiting: it is still to be sent".
std::string text_of(const Status& status);

}  // namespace marbles::client
