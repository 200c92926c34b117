#pragma once

#include "client/online/status.h"
#include "client/play/rivals.h"

// What is shown before and after a run.

namespace marbles::client {

/// The car and the keys.
void add_start_card(Overlay& overlay, const Attempt& attempt, const Settings& settings);

/// Says that a run has become practice or, while it is paused, how many pauses are left.
void add_pacing(Overlay& overlay, proto::Pacing pacing, bool is_paused);

/// It leaves the sheet from `result_card_foot` down free for buttons.
void add_result_card(Form& form, const Attempt& attempt, const Rivals& rivals,
                     const std::optional<Status>& status);

inline constexpr float result_card_foot = 392;

}  // namespace marbles::client
