#include <CLI/CLI.hpp>
#include <boost/url/authority_view.hpp>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <thread>

#include "common/race/editions.h"
#include "proto/envelope.h"
#include "server/api/router.h"
#include "server/http/transport.h"

namespace marbles::server {
namespace {

constexpr int exit_failed = 1;
constexpr int exit_usage = 2;
constexpr int max_threads = 1024;

struct Options {
  std::string database = "marbles.db";
  TransportOptions transport{.host = "127.0.0.1",
                             .port = 8080,
                             .workers = std::max(std::thread::hardware_concurrency(), 1U),
                             .max_body_bytes = proto::max_file_bytes};
};

void set_address(TransportOptions& transport, const std::string& text) {
  const auto address = boost::urls::parse_authority(text);
  // Boost.URL lets a port that is out of range wrap around, so the number is checked against its text.
  if (!address || address->host().empty() || address->port() != std::to_string(address->port_number())) {
    throw CLI::ValidationError("--listen", "expected HOST:PORT, such as 127.0.0.1:8080");
  }
  transport.host = address->host_address();
  transport.port = address->port_number();
}

void declare(CLI::App& app, Options& options) {
  app.set_version_flag("--version", MARBLES_VERSION);
  app.add_option_function<std::string>(
         "--listen", [&](const std::string& text) { set_address(options.transport, text); },
         "Address to serve on; port 0 takes a free one")
      ->type_name("HOST:PORT")
      ->default_str("127.0.0.1:8080")
      ->envname("MARBLES_LISTEN");
  app.add_option("--db", options.database, "SQLite database, created if missing")
      ->type_name("FILE")
      ->capture_default_str()
      ->envname("MARBLES_DB");
  app.add_option("--threads", options.transport.workers, "Threads that verify runs")
      ->check(CLI::Range(1, max_threads))
      ->capture_default_str()
      ->envname("MARBLES_THREADS");
}

int run(int argc, char** argv) {
  Options options;
  CLI::App app("Verifies Marbles runs by simulating them again, and serves the boards.", "marbles-server");
  declare(app, options);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : exit_usage;
  }

  if (const std::optional<std::string> drift = find_rules_drift()) throw std::runtime_error(*drift);
  // As a path, a name like ":memory:" cannot be taken for a database that is never written.
  Store store(std::filesystem::absolute(options.database));
  spdlog::info("rules {}, server id {}", newest_edition().id, store.server_id());
  serve(options.transport, [&](const Request& request) { return handle(store, request); });
  return 0;
}

}  // namespace
}  // namespace marbles::server

int main(int argc, char** argv) {
  try {
    spdlog::set_default_logger(spdlog::stderr_color_mt("marbles-server"));
    return marbles::server::run(argc, argv);
  } catch (const std::exception& error) {
    spdlog::critical(error.what());
    return marbles::server::exit_failed;
  }
}
