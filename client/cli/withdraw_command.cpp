#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/library_choices.h"
#include "client/cli/output.h"
#include "client/cli/patience.h"
#include "client/library/home.h"
#include "client/library/key_file.h"
#include "client/online/outbox.h"
#include "proto/digest.h"

namespace marbles::client {
namespace {

/// A whole id need not be in the library: the run may have been deleted here, or sent as a file.
OwnRun run_to_withdraw(Library& library, const std::string& id, const std::filesystem::path& home) {
  if (proto::is_id(id) && library.file_of(id).empty()) return {id, load_key(home).player_id()};
  const proto::Result result = run_starting(library, id).result;
  return {result.id, result.player};
}

}  // namespace

Exit withdraw_command(const Options& options) {
  const std::string address = required_address(options);
  const std::filesystem::path home = open_home();
  Exit exit = Exit::done;
  const auto print_outcome = [&](const std::string& run_id, const Verdict& verdict) {
    exit = worse(exit, exit_for(verdict.outcome));
    boost::json::object line = verdict.answer;
    line["id"] = run_id;
    line["outcome"] = verdict.outcome == Outcome::accepted ? "withdrawn" : name_of(verdict.outcome);
    options.json ? print_json(line) : fmt::print("{}\n", describe_withdrawal(run_id, verdict));
  };

  Library library(home);
  for (const std::string& id : options.run_ids) {
    try {
      ServerRecord(library, address).wish(run_to_withdraw(library, id, home), Wish::withdraw);
    } catch (const std::runtime_error& error) {
      print_outcome(proto::printable(id), local_verdict(Outcome::refused, "not_found", error.what()));
    }
  }
  Outbox outbox(home, {address}, waiting_out_rate_limits(http_to(address)), [&](const Report& report) {
    if (report.kind == Report::Kind::withdrawal) print_outcome(report.run_id, report.verdict);
  });
  outbox.withdraw();
  (void)outbox.finish();
  return exit;
}

}  // namespace marbles::client
