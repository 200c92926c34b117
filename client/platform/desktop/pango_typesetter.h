#pragma once

#include "client/platform/typesetter.h"

namespace marbles::client {

/// With the installed fonts.
Typesetter pango_typesetter();

}  // namespace marbles::client
