#include <CLI/CLI.hpp>
#include <boost/url/authority_view.hpp>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <thread>

#include "proto/digest.h"
#include "proto/envelope.h"
#include "proto/text.h"
#include "server/cli/commands.h"
#include "server/telemetry/log.h"

namespace marbles::server {
namespace {

using Command = int (*)(const Options&);

/// Without the change of text, CLI11 would read 010 as eight.
CLI::Validator whole_number(std::int64_t least, std::int64_t most) {
  return {[=](std::string& text) {
            constexpr std::size_t longest = 12;
            const bool is_number = !text.empty() && text.size() <= longest &&
                                   text.find_first_not_of("0123456789") == std::string::npos;
            if (!is_number || std::stoll(text) < least || std::stoll(text) > most)
              return "expected a whole number from " + std::to_string(least) + " to " + std::to_string(most);
            text = std::to_string(std::stoll(text));
            return std::string();
          },
          ""};
}

CLI::Validator an_id() {
  return {
      [](const std::string& text) { return proto::is_id(text) ? "" : "expected 64 lower-case hex digits"; },
      ""};
}

CLI::Validator a_seed() {
  return {[](std::string& text) {
            const auto seed = proto::clean_text(text);
            if (seed) text = *seed;
            return seed ? "" : "the seed " + seed.error();
          },
          ""};
}

/// The command line's grammar.
class Grammar {
 public:
  Grammar() {
    app_.set_version_flag("--version", MARBLES_VERSION);
    app_.require_subcommand(0, 1)->fallthrough();
    app_.footer("With no command, it serves. The commands may be used while it does.");
    declare_options();
    declare_commands();
  }

  int run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : exit_usage;
    }
    return chosen_(options_);
  }

 private:
  void declare_options() {
    app_.add_option_function<std::string>(
            "--listen", [this](const std::string& text) { set_address(text); },
            "Address to serve on; port 0 takes a free one")
        ->type_name("HOST:PORT")
        ->default_str("127.0.0.1:8080")
        ->envname("MARBLES_LISTEN");
    app_.add_option("--db", options_.database, "A SQLite file, or a postgresql:// URL")
        ->type_name("STORE")
        ->capture_default_str()
        ->envname("MARBLES_DB");
    app_.add_option("--threads", options_.transport.run_threads, "Threads that verify runs")
        ->transform(whole_number(1, 1024))
        ->capture_default_str()
        ->envname("MARBLES_THREADS");
    app_.add_option("--rate-limit", options_.rate_limit,
                    "Submissions a minute for each address; 0 lifts all limits")
        ->transform(whole_number(0, 1'000'000))
        ->capture_default_str()
        ->envname("MARBLES_RATE_LIMIT");
    app_.add_option_function<std::vector<std::string>>(
            "--trusted-proxy", [this](const std::vector<std::string>& texts) { set_proxies(texts); },
            "Believe the X-Forwarded headers of these addresses")
        ->type_name("CIDR")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->envname("MARBLES_TRUSTED_PROXY");
    app_.add_option_function<std::int64_t>(
            "--timeout",
            [this](std::int64_t seconds) { options_.transport.timeout = std::chrono::seconds(seconds); },
            "Seconds that a client may idle, or take to send a request or to take a reply")
        ->transform(whole_number(1, 3600))
        ->default_str(std::to_string(options_.transport.timeout.count()))
        ->envname("MARBLES_TIMEOUT");
    const std::vector<std::string> levels{"debug", "info", "warning", "error"};
    const auto set_level = [levels](const std::string& name) {
      set_log_level(static_cast<Level>(std::ranges::find(levels, name) - levels.begin()));
    };
    app_.add_option_function<std::string>("--log-level", set_level, "With debug, every request is logged")
        ->check(CLI::IsMember(levels))
        ->default_str("info")
        ->envname("MARBLES_LOG_LEVEL");
  }

  void declare_commands() {
    add("backup", "Write a snapshot of the store as a new SQLite file", backup_command, "-o,--output")
        ->type_name("FILE");
    add("copy", "Copy the store into a new one of either kind", copy_command, "-o,--to")->type_name("STORE");
    add("reverify", "Simulate every stored run again, and report those that fail", reverify_command);
    add("remove-run", "Delete a run for good", remove_run_command, "RUN_ID")->check(an_id());
    add("remove-player", "Delete a player's runs for good", remove_player_command, "PLAYER")->check(an_id());
    add("ban", "Hide a player's runs, and take no more", ban_command, "PLAYER")->check(an_id());
    add("unban", "Undo a ban", unban_command, "PLAYER")->check(an_id());
    add("hide-seed", "Leave a seed out of all lists", hide_seed_command, "SEED")->transform(a_seed());
    add("unhide-seed", "List a hidden seed again", unhide_seed_command, "SEED")->transform(a_seed());
  }

  /// Gives the option for the command's subject, if it has one.
  CLI::Option* add(const char* name, const char* summary, Command command, const char* subject = nullptr) {
    CLI::App* added = app_.add_subcommand(name, summary)->callback([this, command] { chosen_ = command; });
    return subject != nullptr ? added->add_option(subject, options_.subject)->required() : nullptr;
  }

  void set_address(const std::string& text) {
    const auto address = boost::urls::parse_authority(text);
    // Boost.URL lets a port that is out of range wrap around, so the number is checked against its text.
    if (!address || address->host().empty() || address->port() != std::to_string(address->port_number())) {
      throw CLI::ValidationError("--listen", "expected HOST:PORT, such as 127.0.0.1:8080");
    }
    options_.transport.host = address->host_address();
    options_.transport.port = address->port_number();
  }

  void set_proxies(const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      const std::optional<Network> network = parse_network(CLI::detail::trim_copy(text));
      if (!network)
        throw CLI::ValidationError("--trusted-proxy", "expected an address or a range like 10.0.0.0/8");
      options_.transport.trusted_proxies.push_back(*network);
    }
  }

  CLI::App app_{"Verifies Marbles runs by simulating them again, and serves the boards.", "marbles-server"};
  Options options_{.transport = {.host = "127.0.0.1",
                                 .port = 8080,
                                 .run_threads = std::max(std::thread::hardware_concurrency(), 1U),
                                 .max_body_bytes = proto::max_file_bytes},
                   .subject = {}};
  Command chosen_ = serve_command;
};

}  // namespace
}  // namespace marbles::server

int main(int argc, char** argv) {
  // A closed log and a file that may not grow are errors to live through.
  (void)std::signal(SIGPIPE, SIG_IGN);
  (void)std::signal(SIGXFSZ, SIG_IGN);
  try {
    return marbles::server::Grammar().run(argc, argv);
  } catch (const std::exception& error) {
    (void)std::fprintf(stderr, "marbles-server: %s\n", error.what());
    return marbles::server::exit_failed;
  }
}
