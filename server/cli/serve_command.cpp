#include "server/cli/commands.h"
#include "server/service/marker.h"
#include "server/service/service.h"
#include "server/telemetry/log.h"

namespace marbles::server {

int serve_command(const Options& options) {
  try {
    if (const std::optional<std::string> drift = find_rules_drift()) throw std::runtime_error(*drift);
    Database database(options.database, Opening::serve);
    log(Level::info, "store opened", {{"server_id", database.server_id()}, {"rules", newest_edition().id}});
    const std::jthread marking = start_marking(database);
    Metrics metrics;
    Service service(database, metrics, options.rate_limit);
    serve(options.transport,
          {std::bind_front(&Service::admit, &service), std::bind_front(&Service::answer, &service)}, metrics);
    return 0;
  } catch (const std::exception& error) {
    log(Level::error, "cannot serve", {{"error", error.what()}});
    return exit_failed;
  }
}

}  // namespace marbles::server
