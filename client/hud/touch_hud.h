#pragma once

#include <optional>

#include "client/input/touch_controls.h"
#include "client/scene/overlay.h"
#include "client/view/marble_snapshot.h"

namespace marbles::client {

/// The stick and the buttons, as the fingers hold them. The boost button shows the fuel, and the control for
/// `taught` stands out.
void add_touch_controls(Overlay& overlay, const TouchControls& touch, const MarbleSnapshot& marble,
                        std::optional<Action> taught);

}  // namespace marbles::client
