#include <system_error>

#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "client/library/files.h"
#include "client/library/home.h"
#include "client/online/outbox.h"
#include "proto/text.h"

namespace marbles::client {
namespace {

constexpr std::size_t short_id_digits = 12;

Verdict submit_file(const Http& http, const std::string& file) {
  try {
    return submit_run(http, read_file(file, proto::max_file_bytes));
  } catch (const std::system_error& error) {
    return local_verdict(Outcome::refused, "unreadable", error.what());
  }
}

void print(const std::string& item, const Verdict& verdict, bool json) {
  const boost::json::value answer = verdict.answer;
  if (json) {
    boost::json::object line = verdict.answer;
    line["outcome"] = name_of(verdict.outcome);
    print_json(line);
  } else if (verdict.outcome == Outcome::accepted) {
    fmt::print("{}: accepted: {} in {} on \"{}\"; your best there is number {}\n", item,
               metres_text(number_in(answer, "distance_mm")), text_in(answer, "car"), text_in(answer, "seed"),
               number_in(answer, "rank"));
  } else {
    fmt::print("{}: {}: {}\n", item, name_of(verdict.outcome), describe_problem(verdict));
  }
}

}  // namespace

Exit submit_command(const Options& options) {
  const std::string address = required_address(options);
  const Http http = http_to(address);
  require_faithful_build();
  Exit exit = Exit::done;
  bool reported = false;
  const auto report = [&](const std::string& item, const Verdict& verdict) {
    print(item, verdict, options.json);
    exit = worse(exit, exit_for(verdict.outcome));
    reported = true;
  };

  for (const std::string& file : options.files) report(proto::printable(file), submit_file(http, file));
  if (options.files.empty()) {
    Library library(open_home());
    deliver_outbox(library, address, http, [&](const std::string& run_id, const Verdict& verdict) {
      report(run_id.empty() ? "outbox" : "run " + run_id.substr(0, short_id_digits), verdict);
    });
  }
  if (!reported) complain("nothing to send: this server has answered every personal best");
  return exit;
}

}  // namespace marbles::client
