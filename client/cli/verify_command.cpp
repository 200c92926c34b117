#include <system_error>

#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "client/library/files.h"
#include "proto/run_file.h"
#include "proto/text.h"

namespace marbles::client {
namespace {

proto::Checked<proto::Result> verify_file(const std::string& file) {
  try {
    return proto::verify_run(read_file(file, proto::max_file_bytes));
  } catch (const std::system_error& error) {
    return proto::refuse({"unreadable"}, proto::printable(error.what()));
  }
}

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
    const proto::Checked<proto::Result> result = verify_file(file);
    if (!result) exit = Exit::failed;
    if (options.json) {
      print_json(to_json(result));
    } else if (result) {
      fmt::print("{}: valid: {}\n", proto::printable(file), describe(*result));
    } else {
      fmt::print("{}: invalid: {} ({})\n", proto::printable(file), result.error().detail,
                 result.error().code.name);
    }
  }
  return exit;
}

}  // namespace marbles::client
