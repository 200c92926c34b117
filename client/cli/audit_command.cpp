
#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "client/cli/patience.h"
#include "client/online/audit.h"

namespace marbles::client {

Exit audit_command(const Options& options) {
  const std::string rules = chosen_edition(options).id;
  const std::string seed = chosen_seed(options);
  const Http http = waiting_out_rate_limits(chosen_server(options));
  require_faithful_build();
  const Audit audit = audit_board(http, rules, seed, [](const std::string& run_id, const std::string& fault) {
    complain(fmt::format("run {}: {}", run_id, fault));
  });
  if (audit.interruption) complain("the audit is incomplete: " + describe_problem(*audit.interruption));
  if (options.json) {
    print_json({{"checked", audit.checked}, {"failed", audit.failed}});
  } else {
    fmt::print("{} checked, {} failed\n", count_text(audit.checked, "run"), audit.failed);
  }
  return worse(audit.failed > 0 ? Exit::failed : Exit::done,
               audit.interruption ? exit_for(audit.interruption->outcome) : Exit::done);
}

}  // namespace marbles::client
