#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <charconv>
#include <cstdio>
#include <span>

#include "client/cli/commands.h"
#include "client/screens/gallery_screen.h"
#include "client/watch/threads.h"
#include "common/race/rules.h"

namespace marbles::client {
namespace {

constexpr std::int32_t max_segments = 100'000;
constexpr std::int32_t max_coverage = 1'000'000;
constexpr double max_race_seconds = 86'400;
constexpr double max_finish_metres = 100'000;
constexpr std::int32_t max_picture_side = 8192;

using Command = Exit (*)(const Options&);

/// Last first, as CLI11 takes them. It would give "--seed=" the next argument for a value.
std::vector<std::string> arguments_of(std::span<char*> argv) {
  std::vector<std::string> arguments;
  for (std::string argument : argv.subspan(1)) {
    const bool empty_value = argument.starts_with("--") && argument.find('=') == argument.size() - 1;
    if (empty_value) argument.pop_back();
    arguments.push_back(argument);
    if (empty_value) arguments.emplace_back();
  }
  std::ranges::reverse(arguments);
  return arguments;
}

/// Without this, CLI11 reads 010 as eight.
CLI::Validator decimal() {
  return {[](std::string& text) {
            if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos)
              return text + " is not a whole number";
            text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
            return std::string();
          },
          ""};
}

/// CLI11's own range lets "nan" through.
CLI::Validator between(double least, double most) {
  return {[=](const std::string& text) {
            double number = 0;
            const bool fits = CLI::detail::lexical_cast(text, number) && least <= number && number <= most;
            return fits ? std::string() : fmt::format("{} is not a number from {} to {}", text, least, most);
          },
          fmt::format("{} to {}", least, most)};
}

/// The command line's grammar.
class Grammar {
 public:
  Grammar() {
    app_.set_version_flag("--version", MARBLES_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer("With no command, it plays today's seed. MARBLES_HOME names the data folder.");
    add_server(app_)->group("");
    declare_playing();
    declare_racing();
    declare_files();
    declare_online();
    declare_looking();
  }

  int run(int argc, char** argv) {
    try {
      app_.parse(arguments_of({argv, static_cast<std::size_t>(argc)}));
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : static_cast<int>(Exit::usage);
    }
    return static_cast<int>(chosen_(options_));
  }

 private:
  void declare_playing() {
    CLI::App& play = add("play", "Drive a seed in a window", play_command, false);
    add_seed(play)->description("Any text; today's daily seed if left out");
    add_car(play);
    add_name(play);
    add_server(play);

    CLI::App& loop = add("loop", "Watch a marble lap a seed's closed track", loop_command, false);
    add_seed(loop)->description("Any text; today's daily seed if left out");
    add_camera(loop);
    add("gallery", "Look through the kit's pieces", gallery_command, false);

    CLI::App& run = add("run", "Play a ranked run with no window, as a bot", run_command);
    add_seed(run)->required();
    add_car(run);
    add_name(run);
    CLI::Option* pilot = run.add_option("--pilot", options_.pilot, "Autopilot personality; 0 drives best")
                             ->transform(decimal());
    run.add_option("--inputs", options_.inputs, "Play this log instead")->type_name("FILE")->excludes(pilot);
    run.add_option("-o,--output", options_.output, "Write the run here, not to the library")
        ->type_name("FILE");
  }

  void declare_racing() {
    CLI::App& race =
        add("race", "Run a race of autopilot marbles with no window, at full speed", race_command);
    add_seed(race)->required();
    add_field(race);
    add_results(race);
    race.add_option("--seconds", options_.seconds, "How long; without --finish, 60 if left out")
        ->check(between(0, max_race_seconds));
  }

  void declare_files() {
    add("verify", "Check run files as the server would", verify_command)
        .add_option("FILE", options_.files)
        ->required();
    add("inputs", "Print a run's log in the form that --inputs reads", inputs_command)
        .add_option("FILE", options_.files)
        ->required()
        ->expected(1);
  }

  void declare_online() {
    CLI::App& submit =
        add("submit", "Send run files, or else every unanswered personal best", submit_command);
    submit.add_option("FILE", options_.files);
    add_server(submit);

    CLI::App& board = add("board", "Show a seed's verified board", board_command);
    add_seed(board)->required();
    add_car(board)->description("Only this car");
    add_server(board);

    CLI::App& audit = add("audit", "Download every run on a seed's board and verify it", audit_command);
    add_seed(audit)->required();
    add_server(audit);
  }

  void declare_looking() {
    CLI::App& track = add("track", "Generate a seed's endless line and check its invariants", track_command);
    add_seed(track)->required();
    CLI::Option* closed = track.add_flag("--loop", options_.loop, "Its closed track instead");
    track.add_option("--segments", options_.segments, "How many")
        ->transform(decimal())
        ->check(CLI::Range(1, max_segments))
        ->excludes(closed)
        ->capture_default_str();

    CLI::App& shot = add("shot", "Draw a frame to a PNG file, with no display", shot_command);
    CLI::Option* seed = add_seed(shot);
    CLI::Option* car = add_car(shot);
    CLI::Option* loop =
        shot.add_flag("--loop", options_.loop, "Show the seed's closed track")->needs(seed)->excludes(car);
    add_camera(shot)->needs(loop);
    shot.add_option("--kit", options_.kit_page, "Show a page of the gallery")
        ->type_name("PAGE")
        ->transform(decimal())
        ->check(CLI::Range(std::size_t{1}, GalleryScreen::page_count()))
        ->excludes(seed, car);
    shot.add_option("--replay", options_.replay, "Show this run, not the autopilot's")
        ->type_name("FILE")
        ->excludes(seed, car, "--rules", "--kit");
    shot.add_option("--at", options_.at_seconds, "Seconds into the run")

        ->check(between(0, static_cast<double>(max_run_ticks) / ticks_per_second));
    shot.add_option_function<std::string>(
            "--size", [this](const std::string& text) { set_size(text); }, "In pixels")
        ->type_name("WxH")
        ->default_str("1280x720");
    shot.add_option("-o,--output", options_.output, "The picture")->type_name("PNG")->required();

    add_rules(add("cars", "List the cars", cars_command));
    add("kit", "List the kit's pieces, with the sizes of their meshes in cells", kit_command)
        .add_option("--coverage", options_.coverage,
                    "Instead, validate this many loops and report what they use")
        ->type_name("SEEDS")
        ->transform(decimal())
        ->check(CLI::Range(1, max_coverage));
    add("rules", "Compare each edition's pinned id with the one that this build computes", rules_command);
  }

  CLI::App& add(const std::string& name, const std::string& summary, Command command, bool prints = true) {
    CLI::App& added = *app_.add_subcommand(name, summary)->callback([this, command] { chosen_ = command; });
    if (prints) added.add_flag("--json", options_.json, "Print only JSON");
    return added;
  }

  CLI::Option* add_seed(CLI::App& command) {
    add_rules(command);
    return command.add_option("--seed", options_.seed, "Any text");
  }
  void add_rules(CLI::App& command) {
    command.add_option("--rules", options_.rules, "A rules edition; the newest if left out")->type_name("ID");
  }
  CLI::Option* add_car(CLI::App& command) {
    return command.add_option("--car", options_.car, "See `marbles cars`; glass if left out");
  }
  CLI::Option* add_camera(CLI::App& command) {
    const std::vector<std::string> views{"orbit", "follow", "ground"};
    const auto set = [this, views](const std::string& view) {
      options_.camera = static_cast<std::uint8_t>(std::ranges::find(views, view) - views.begin());
    };
    return command.add_option_function<std::string>("--camera", set, "Of a loop")
        ->check(CLI::IsMember(views));
  }
  CLI::Option* add_racers(CLI::App& command) {
    return command.add_option("--racers", options_.racers, "How many marbles")
        ->transform(decimal())
        ->check(CLI::Range(std::size_t{1}, max_marbles));
  }
  void add_field(CLI::App& command) {
    CLI::Option* racers = add_racers(command);
    command.add_option("--names", options_.names, "Race these, one a line")
        ->type_name("FILE")
        ->excludes(racers);
    command.add_option("--finish", options_.finish_metres, "End the race at a finish line")
        ->type_name("METRES")
        ->check(between(1, max_finish_metres));
    command.add_option("--threads", options_.threads, "One for each core if left out")
        ->transform(decimal())
        ->check(CLI::Range(1, max_threads));
    command.add_flag("--scalar", options_.scalar, "Use no SIMD. Like --threads, it changes no result");
  }
  void add_results(CLI::App& command) {
    command.add_option("--results", options_.results, "Write the results here, as .json or .csv")
        ->type_name("FILE");
  }
  void add_name(CLI::App& command) {
    command.add_option("--name", options_.name, "Your name on the boards")->envname("MARBLES_NAME");
  }
  CLI::Option* add_server(CLI::App& command) {
    return command.add_option("--server", options_.server, "A Marbles server")
        ->type_name("URL")
        ->envname("MARBLES_SERVER")
        ->check([](const std::string& url) {
          return url.empty() || url.starts_with("http://") || url.starts_with("https://")
                     ? ""
                     : "it must start with http:// or https://";
        });
  }

  void set_size(const std::string& text) {
    const std::vector<std::string> sides = CLI::detail::split(text, 'x');
    const auto read = [](const std::string& side, std::int32_t& pixels) {
      const auto [stop, error] = std::from_chars(side.data(), side.data() + side.size(), pixels);
      return error == std::errc{} && *stop == '\0' && pixels >= 1 && pixels <= max_picture_side;
    };
    if (sides.size() != 2 || !read(sides[0], options_.size.width) || !read(sides[1], options_.size.height)) {
      throw CLI::ValidationError("--size",
                                 fmt::format("expected WIDTHxHEIGHT, each from 1 to {}", max_picture_side));
    }
  }

  CLI::App app_{"Any text is a seed, and a seed is an endless marble track.", "marbles"};
  Options options_;
  Command chosen_ = play_command;
};

int fail(const std::exception& error, Exit exit) {
  (void)std::fprintf(stderr, "marbles: %s\n", error.what());
  return static_cast<int>(exit);
}

}  // namespace
}  // namespace marbles::client

int main(int argc, char** argv) {
  namespace client = marbles::client;
  try {
    const int exit = client::Grammar().run(argc, argv);
    if (std::fflush(stdout) != 0)
      throw std::system_error(errno, std::generic_category(), "cannot write the output");
    return exit;
  } catch (const client::UsageError& error) {
    return client::fail(error, client::Exit::usage);
  } catch (const std::exception& error) {
    return client::fail(error, client::Exit::failed);
  }
}
