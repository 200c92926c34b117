#pragma once

#include <string>
#include <vector>

#include "client/ui/form.h"

namespace marbles::client {

/// A message in the middle of the sheet, with a button for each way on.
struct Prompt {
  struct Answer {
    std::string text;
    Press press;
  };

  std::string heading;
  std::string subject = {};  ///< One line that stands out, such as a server's address.
  std::string remark = {};
  std::vector<Answer> answers = {};  ///< The first has the focus, so it should be the harmless one.
};

/// It must be all that is on the sheet.
void add_prompt(Form& form, const Prompt& prompt);

}  // namespace marbles::client
