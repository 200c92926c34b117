#pragma once

#include <string>
#include <vector>

#include "client/ui/form.h"

namespace marbles::client {

struct PauseEntry {
  std::string text;
  Press press;  ///< With none, the entry is dimmed.
};

/// Dims whatever the form shows so far, and puts a column of buttons over it.
void add_pause_menu(Form& form, const std::vector<PauseEntry>& entries);

}  // namespace marbles::client
