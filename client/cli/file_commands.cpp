#include <fmt/core.h>

#include "client/cli/bots/log_text.h"
#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "proto/run_file/run_file.h"
#include "proto/text/text.h"

namespace marbles::client {
namespace {

boost::json::object to_json(const proto::Checked<proto::Result>& result) {
  if (!result)
    return {{"valid", false}, {"code", result.error().code.name}, {"detail", result.error().detail}};
  boost::json::object object = proto::to_json(*result);
  object["valid"] = true;
  return object;
}

}  // namespace

Exit verify_command(const Options& options) {
  require_faithful_build();
  Exit exit = Exit::done;
  for (const std::string& file : options.files) {
    const proto::Checked<proto::Result> result =
        verify_file(file).map([](const proto::RunFile& run) { return run.result; });
    if (!result) exit = Exit::failed;
    if (options.json) {
      print_json(to_json(result));
    } else if (result) {
      fmt::print("{}: valid: {}\n", proto::printable(file), describe(*result));
    } else {
      fmt::print("{}: invalid: {}\n", proto::printable(file), proto::refusal_text(result.error()));
    }
  }
  return exit;
}

Exit inputs_command(const Options& options) {
  fmt::print("{}\n", log_to_text(read_claim(options.files.front()).inputs));
  return Exit::done;
}

}  // namespace marbles::client
