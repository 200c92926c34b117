#include <csignal>
#include <iostream>

#include "client/bots/dialogue.h"
#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "client/input/log_text.h"
#include "client/library/files.h"
#include "client/library/home.h"
#include "client/library/key_file.h"
#include "client/library/library.h"
#include "client/library/settings.h"
#include "common/pilot/autopilot.h"

namespace marbles::client {
namespace {

InputLog read_log(const std::string& file) {
  const auto log = log_from_text(read_text_file(file, max_log_text_bytes));
  if (!log) throw std::runtime_error(file + ": " + log.error());
  return *log;
}

}  // namespace

Exit run_command(const Options& options) {
  const Edition& edition = chosen_edition(options);
  const Car& car = chosen_car(options, edition.rules);
  const proto::Category category{edition.id, chosen_seed(options), car.id, std::string(proto::bot_driver)};
  std::string name = chosen_name(options);
  require_faithful_build();

  const std::filesystem::path home = open_home();
  const proto::PlayerKey key = load_key(home);
  if (name.empty()) name = load_settings(home).name;

  Recording recording(edition.rules, category.seed, car);
  std::optional<std::string> fault;
  if (options.stdio) {
    (void)std::signal(SIGPIPE, SIG_IGN);  // A bot that dies keeps what it has played.
    fault = play_with_bot(recording, std::cin, std::cout);
    if (recording.inputs().empty()) throw std::runtime_error(fault.value_or("the bot gave no input"));
  } else if (options.inputs) {
    recording.play(read_log(*options.inputs));
  } else {
    const Pilot pilot = pilot_number(options.pilot);
    while (!recording.run().over()) recording.step(autopilot(pilot, recording.run()));
  }

  const proto::RunFile run =
      proto::sign_run(recording, category, name.empty() ? default_name(key) : name, key);
  if (options.output) {
    write_file(*options.output, run.bytes);
  } else {
    Library(home).add(run);
  }

  if (fault) complain(*fault + "; the run is retired there");
  if (options.json || options.stdio) {
    print_json(proto::to_json(run.result));
  } else {
    fmt::print("{}\n", describe(run.result));
  }
  return fault ? Exit::failed : Exit::done;
}

}  // namespace marbles::client
