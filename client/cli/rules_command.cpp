#include <boost/json/array.hpp>

#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "common/run/editions.h"
#include "common/run/rules_id.h"

namespace marbles::client {

Exit rules_command(const Options& options) {
  Exit exit = Exit::done;
  boost::json::array list;
  for (const Edition& edition : editions()) {
    const std::string computed = compute_rules_id(edition.rules);
    if (computed != edition.id) exit = Exit::failed;
    list.push_back({{"id", edition.id}, {"computed", computed}});
    if (!options.json) fmt::print("pinned {} computed {}\n", edition.id, computed);
  }
  if (options.json) print_json(list);
  return exit;
}

}  // namespace marbles::client
