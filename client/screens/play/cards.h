#pragma once

#include "client/online/status.h"
#include "client/screens/play/rivals.h"

// What is shown before a run, in a pause and after it.

namespace marbles::client {

/// The car and the keys.
void add_start_card(Overlay& overlay, const Attempt& attempt, App& app);

/// Says that a run has become practice or, while it is paused, how many pauses are left.
void add_pacing(Overlay& overlay, proto::Pacing pacing, bool is_paused);

/// It leaves the sheet from `result_card_foot` down free for buttons.
void add_result_card(Form& form, const Attempt& attempt, const Rivals& rivals,
                     const std::optional<Status>& status);

inline constexpr float result_card_foot = 392;

struct PauseEntry {
  std::string text;
  Press press;  ///< With none, the entry is dimmed.
};

/// Dims whatever the form shows so far, and puts a column of buttons over it.
void add_pause_menu(Form& form, const std::vector<PauseEntry>& entries);

}  // namespace marbles::client
