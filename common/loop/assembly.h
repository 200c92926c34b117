#pragma once

#include "common/loop/draft.h"
#include "common/loop/loop.h"

namespace marbles {

/// Chooses a draft's open pieces, lays everything out, makes some pieces solid, and adds the fittings and
/// perhaps a roundabout.
Loop assemble(const Draft& draft, const LoopTheme& theme, const Family& family);

}  // namespace marbles
