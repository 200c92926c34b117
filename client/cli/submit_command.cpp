#include <system_error>

#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "client/cli/patience.h"
#include "client/library/files.h"
#include "client/library/home.h"
#include "client/online/outbox.h"
#include "proto/text.h"
#include "proto/visible_text.h"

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
               metres_text(number_in(answer, "distance_mm")), text_in(answer, "car"),
               proto::shown_seed(text_in(answer, "seed")), number_in(answer, "rank"));
  } else {
    fmt::print("{}: {}: {}\n", item, name_of(verdict.outcome), describe_problem(verdict));
  }
}

Exit submit_files(const Http& http, const Options& options) {
  // A server that hangs is waited for once.
  std::optional<std::string> silence;
  const Http until_silent = [&](const HttpRequest& request) -> tl::expected<HttpReply, std::string> {
    if (silence) return tl::unexpected(*silence);
    return http(request).map_error([&](const std::string& cause) { return silence.emplace(cause); });
  };
  Exit exit = Exit::done;
  for (const std::string& file : options.files) {
    const Verdict verdict = submit_file(until_silent, file);
    print(proto::printable(file), verdict, options.json);
    exit = worse(exit, exit_for(verdict.outcome));
  }
  return exit;
}

}  // namespace

Exit submit_command(const Options& options) {
  const std::string address = required_address(options);
  const Http http = http_to(address);
  require_faithful_build();
  if (!options.files.empty()) return submit_files(http, options);

  std::optional<Exit> exit;
  Outbox outbox(open_home(), {address, Consent::all_runs}, waiting_out_rate_limits(http),
                [&](const Report& report) {
                  const std::string item =
                      report.run_id.empty() ? "outbox" : "run " + report.run_id.substr(0, short_id_digits);
                  if (report.kind == Report::Kind::withdrawal) {
                    complain(describe_withdrawal(report.run_id, report.verdict));
                  } else {
                    print(item, report.verdict, options.json);
                  }
                  exit = worse(exit.value_or(Exit::done), exit_for(report.verdict.outcome));
                });
  outbox.compare();
  outbox.withdraw();
  outbox.submit();
  (void)outbox.finish();
  if (!exit) complain("nothing to send: this server has answered every personal best");
  return exit.value_or(Exit::done);
}

}  // namespace marbles::client
