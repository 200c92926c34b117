#include <fmt/core.h>

#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/input/log_text.h"

namespace marbles::client {

Exit inputs_command(const Options& options) {
  fmt::print("{}\n", log_to_text(read_claim(options.files.front()).inputs));
  return Exit::done;
}

}  // namespace marbles::client
