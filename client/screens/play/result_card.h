#pragma once

#include "client/online/status.h"
#include "client/screens/play/cards.h"
#include "client/screens/play/run_report.h"

namespace marbles::client {

/// In the order of their stops.
struct ResultActions {
  Press put_on_the_board;  ///< It is left out unless the run waits for a name.
  Press again;
  std::string again_key;
  Press next;  ///< It is left out except on a stage.
  std::string next_key;
  Press share;
  std::vector<MenuEntry> others;
};

/// How a run went, how it stands with the server, and what to do next. It has been shown for `seconds`.
void add_result_card(Form& form, const RunReport& report, const std::optional<Status>& status,
                     const ResultActions& actions, float seconds);

}  // namespace marbles::client
