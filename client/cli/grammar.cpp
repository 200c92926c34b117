#include <fmt/core.h>

#include <charconv>
#include <span>

#include "client/app/link.h"
#include "client/cli/commands.h"
#include "client/cli/validators.h"
#include "client/draws/race_plan.h"
#include "client/library/address.h"
#include "client/platform/desktop/desktop_host.h"
#include "client/platform/desktop/window.h"
#include "client/screens/gallery_screen.h"
#include "common/run/rules.h"
#include "proto/text/text.h"
#include "proto/text/verbatim_arguments.h"

namespace marbles::client {
namespace {

constexpr std::int32_t max_segments = 100'000;
constexpr std::int32_t max_coverage = 1'000'000;
constexpr double max_race_seconds = 86'400;
constexpr std::int32_t max_picture_side = 8192;

using Command = Exit (*)(const Options&);

/// The command line's grammar.
class Grammar {
 public:
  Grammar() {
    app_.set_version_flag("--version", MARBLES_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer("With no command, it opens the title menu. MARBLES_HOME names the data folder.");
    app_.add_option("LINK", options_.link, "A link to open: marbles://, or one to the game on a web page")
        ->check([](const std::string& text) {
          return is_link(text) ? "" : text + " is neither a command nor a marbles:// link";
        });
    app_.add_flag("--error-window")
        ->description("Show a failure in a window too, as a start from the desktop needs");
    add_name(app_);
    add_server(app_);
    add_looks(app_);
    declare_playing();
    declare_racing();
    declare_files();
    declare_runs();
    declare_key();
    declare_online();
    declare_pictures();
    declare_looking();
  }

  int run(int argc, char** argv) {
    try {
      proto::parse_verbatim(app_, {argv, static_cast<std::size_t>(argc)});
      return static_cast<int>(chosen_(options_));
    } catch (const CLI::ParseError& error) {
      if (app_.exit(error) == 0) return 0;
      show_if_wanted(error);
      return static_cast<int>(Exit::usage);
    } catch (const std::exception& error) {
      show_if_wanted(error);
      throw;
    }
  }

 private:
  void show_if_wanted(const std::exception& error) const {
    if (app_.count("--error-window") > 0) Window::show_error(proto::printable(error.what()));
  }

  void declare_playing() {
    CLI::App& play = add("play", "Drive a seed in a window", play_command, false);
    add_seed(play)->description("Any text; today's daily seed if left out");
    add_car(play);
    add_name(play);
    add_server(play);
    add_racers(play)->description("Drive in a pack of this many, unranked");
    add_stage(play)->excludes("--racers");
    play.add_option("--finish", options_.finish_metres, "Where the pack's finish line is")
        ->type_name("METRES")
        ->check(between(1, max_finish_metres))
        ->needs("--racers");
    play.add_option("--ghost", options_.ghosts, "Race this run too; may be repeated")
        ->type_name("FILE|RUN_ID")
        ->excludes("--racers");
    add_loop(play, "Drive laps of the seed's closed track, unranked")->excludes("--from", "--ghost");
    add_looks(play);

    CLI::App& replay = add("replay", "Watch a run, or a race again, in a window", replay_command, false);
    replay.add_option("RUN", options_.replay, "A run file, its URL or its id, or a race's results as .json")
        ->required();
    add_server(replay);
    add_looks(replay);

    CLI::App& loop =
        add("loop", "Look at a seed's closed track, with marbles lapping it", loop_command, false);
    add_seed(loop)->description("Any text; today's daily seed if left out");
    add_camera(loop, "orbit, follow or ground");
    add_quality(loop);
    add_quality(add("gallery", "Look through the kit's pieces", gallery_command, false));

    CLI::App& run = add("run", "Play a ranked run with no window, as a bot", run_command);
    add_seed(run)->description("Any text; it is required, unless there is a --room");
    add_stage(run);
    add_car(run);
    add_name(run);
    CLI::Option* pilot = run.add_option("--pilot", options_.pilot, "Autopilot personality; 0 drives best")
                             ->transform(decimal());
    run.add_option("--inputs", options_.inputs, "Play this log instead")->type_name("FILE")->excludes(pilot);
    run.add_flag("--stdio", options_.stdio,
                 "Let a bot play: each tick, write what it sees and read its input")
        ->excludes("--pilot", "--inputs");
    run.add_option("--room", options_.room, "Join this room, drive its next round live, and send the run")
        ->type_name("URL")
        ->excludes("--seed", "--rules", "--from", "--to", "--inputs", "--stdio");
    run.add_option("-o,--output", options_.output, "Write the run here, not to the library")
        ->type_name("FILE");
  }

  void declare_racing() {
    CLI::App& watch = add("watch", "Watch autopilot marbles race, in a window", watch_command, false);
    add_seed(watch)->description("Any text; if left out, a fresh one with --names, or else today's");
    add_field(watch);
    add_results(watch);
    add_camera(watch, "hero, leader or director");
    watch.add_flag("--clean", options_.clean,
                   "Show no controls or hints until the mouse moves, as for a stream");
    add_looks(watch);
    CLI::App& race =
        add("race", "Run a race of autopilot marbles with no window, at full speed", race_command);
    add_seed(race)->description("Any text; with --names, a fresh one if left out");
    add_field(race);
    add_results(race);
    race.add_option("--seconds", options_.seconds, "How long; without --finish, 60 if left out")
        ->check(between(0, max_race_seconds));

    CLI::App& check = add("check", "Run a finished race again from its results, and compare", check_command);
    check.add_option("RESULTS", options_.files, "Their .json file, or its URL")->required()->expected(1);
    add_threads(check);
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

  void declare_runs() {
    CLI::App& runs = add("runs", "List, export, import or delete the runs in the library", list_runs_command);
    CLI::App& list = add(runs, "list", "List them, newest first. This is the default", list_runs_command);
    CLI::App& exports = add(runs, "export", "Write them as run files", export_runs_command);
    for (CLI::App* command : {&runs, &list, &exports}) {
      command->add_option("--seed", options_.seed, "Only those of this seed");
      add_stage(*command)->description("Only those of the stage from this checkpoint");
    }
    add_server(runs);
    add_server(list);
    exports.add_option("RUN_ID", options_.run_ids, "Only these. The start of an id will do");
    exports.add_option("-o,--output", options_.output, "A folder, or for one run a .mrun file")
        ->type_name("PATH")
        ->default_str(".");
    add(runs, "delete", "Delete runs from this computer. A server keeps those that it has",
        delete_runs_command)
        .add_option("RUN_ID", options_.run_ids, "The start of an id will do")
        ->required();
    add(runs, "import", "Verify run files and add them", import_runs_command)
        .add_option("FILE", options_.files, "Or folders of them")
        ->required();
  }

  void declare_key() {
    CLI::App& key =
        add("key", "Show your player id, or carry your key to another computer", show_key_command);
    add(key, "show", "Show your player id. This is the default", show_key_command);
    add(key, "export", "Write your secret key to a new file", export_key_command)
        .add_option("FILE,-o,--output", options_.output)
        ->required();
    add(key, "import", "Play as the owner of a key. The one that was here is kept", import_key_command)
        .add_option("FILE", options_.files)
        ->required()
        ->expected(1);
  }

  void declare_online() {
    CLI::App& submit =
        add("submit", "Send run files, or else every personal best that the server lacks", submit_command);
    submit.add_option("FILE", options_.files);
    add_server(submit);

    CLI::App& withdraw = add("withdraw", "Take runs of yours off a server for good", withdraw_command);
    withdraw.add_option("RUN_ID", options_.run_ids, "The start of an id will do")->required();
    add_server(withdraw);

    CLI::App& board = add("board", "Show the verified board of a seed or a stage", board_command);
    add_seed(board)->required();
    add_stage(board);
    add_car(board)->description("Only this car");
    add_server(board);

    CLI::App& audit = add("audit", "Download every run on a board and verify it", audit_command);
    add_seed(audit)->required();
    add_stage(audit);
    add_server(audit);
  }

  void declare_pictures() {
    CLI::App& shot = add("shot", "Draw a frame to a PNG file, with no display", shot_command);
    add_source(shot);
    shot.add_option("--kit", options_.kit_page, "Show a page of the gallery")
        ->type_name("PAGE")
        ->transform(decimal())
        ->check(CLI::Range(std::size_t{1}, GalleryScreen::page_count()))
        ->excludes("--seed", "--car", "--replay", "--racers", "--names");
    shot.add_option("-o,--output", options_.output, "The picture")->type_name("PNG")->required();

    CLI::App& film = add("film", "Make a video of a run, a race or a loop, through ffmpeg", film_command);
    add_source(film);
    film.add_option("--seconds", options_.seconds,
                    "How long; if left out, to the end of a replay or a finish line, or else 30")
        ->check(between(0, max_race_seconds));
    film.add_option("--fps", options_.frame_rate, "Frames a second")
        ->transform(decimal())
        ->check(CLI::IsMember({10, 15, 20, 30, 60}))
        ->capture_default_str();
    film.add_option("-o,--output", options_.output, "The video, such as film.mp4 or film.webm")
        ->type_name("FILE")
        ->required();
  }

  /// What a picture or a film shows.
  void add_source(CLI::App& command) {
    add_seed(command);
    add_field(command);
    add_car(command)->excludes("--racers", "--names", "--finish", "--loop");
    command.get_option("--loop")->description(
        "Show the seed's closed track, or with --laps or a field a race on it");
    command.add_option("--replay", options_.replay, "Show this run, or the race of these .json results")
        ->type_name("FILE")
        ->excludes("--seed", "--car", "--rules", "--loop", "--racers", "--names", "--finish");
    add_stage(command)->excludes("--loop", "--replay", "--racers", "--names", "--finish");
    add_camera(command, "Of a race: hero, leader or director. Of a loop: orbit, follow or ground");
    command.add_option("--at", options_.at_seconds, "Seconds from the start")
        ->check(between(0, static_cast<double>(max_run_ticks) / ticks_per_second));
    command
        .add_option_function<std::string>(
            "--size", [this](const std::string& text) { set_size(text); }, "In pixels")
        ->type_name("WxH")
        ->default_str("1280x720");
    command.add_flag("--no-hud", options_.no_hud, "Show only the world");
    add_looks(command);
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

    add_rules(add("cars", "List the cars", cars_command));
    add("tour", "List the Tour's stages, with the times of their medals", tour_command);
    add("kit", "List the kit's pieces, with the sizes of their meshes in cells", kit_command)
        .add_option("--coverage", options_.coverage,
                    "Instead, validate this many loops and report what they use")
        ->type_name("SEEDS")
        ->transform(decimal())
        ->check(CLI::Range(1, max_coverage));
    add("rules", "Compare each edition's pinned id with the one that this build computes", rules_command);
  }

  CLI::App& add(const std::string& name, const std::string& summary, Command command, bool prints = true) {
    return add(app_, name, summary, command, prints);
  }

  CLI::App& add(CLI::App& parent, const std::string& name, const std::string& summary, Command command,
                bool prints = true) {
    CLI::App& added = *parent.add_subcommand(name, summary)->preparse_callback([this, command](std::size_t) {
      chosen_ = command;
    });
    if (prints) added.add_flag("--json", options_.json, "Print only JSON");
    return added;
  }

  CLI::Option* add_seed(CLI::App& command) {
    add_rules(command);
    return command.add_option("--seed", options_.seed, "Any text");
  }
  /// Gives `--from`.
  CLI::Option* add_stage(CLI::App& command) {
    CLI::Option* from =
        command.add_option("--from", options_.from, "A stage's first checkpoint; 0 is the start");
    CLI::Option* to = command.add_option("--to", options_.to, "Its last checkpoint");
    to->type_name("M")->transform(decimal())->needs(from);
    return from->type_name("N")->transform(decimal())->needs(to);
  }
  void add_rules(CLI::App& command) {
    command.add_option("--rules", options_.rules, "A rules edition; the newest if left out")->type_name("ID");
  }
  CLI::Option* add_car(CLI::App& command) {
    return command.add_option("--car", options_.car, "See `marbles cars`; glass if left out");
  }
  void add_camera(CLI::App& command, const std::string& views) {
    command.add_option("--camera", options_.camera, views)->type_name("VIEW");
  }
  void add_quality(CLI::App& command) {
    command.add_option("--quality", options_.quality, "Of the graphics, this time only")
        ->check(CLI::IsMember({"low", "medium", "high"}));
  }
  void add_looks(CLI::App& command) {
    add_quality(command);
    command.add_flag("--reduced-motion", options_.reduced_motion,
                     "Keep the camera from leaning, widening and shaking");
  }
  CLI::Option* add_racers(CLI::App& command) {
    return command.add_option("--racers", options_.racers, "How many marbles")
        ->transform(decimal())
        ->check(CLI::Range(std::size_t{1}, max_marbles));
  }
  void add_field(CLI::App& command) {
    CLI::Option* racers = add_racers(command);
    CLI::Option* names =
        command.add_option("--names", options_.names, "Race these: one a line, or a .csv or .tsv table")
            ->type_name("FILE")
            ->excludes(racers);
    command
        .add_option("--column", options_.columns,
                    "The table's column of names, by header or counted from 1. Several are joined")
        ->type_name("NAME|N[,...]")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->needs(names);
    command
        .add_option("--tickets", options_.tickets,
                    "The table's column that counts each name's tickets, or none")
        ->type_name("NAME|N|none")
        ->needs(names);
    command.add_option("--encoding", options_.encoding, "Of the names, as iconv calls it; UTF-8 if left out")
        ->type_name("NAME")
        ->needs(names);
    command.add_option("--winners", options_.winners, "How many people win")
        ->transform(decimal())
        ->check(CLI::Range(std::size_t{1}, max_marbles))
        ->capture_default_str();
    command.add_option("--finish", options_.finish_metres, "End the race at a finish line")
        ->type_name("METRES")
        ->check(between(1, max_finish_metres));
    add_loop(command, "Race laps of the seed's closed track");
    command.add_flag("--last", options_.last_wins, "Let the last one win; it needs --finish or --loop");
    command.add_option("--teams", options_.teams, "Deal the people into so many teams, by their places")
        ->transform(decimal())
        ->check(CLI::Range(std::size_t{2}, max_teams))
        ->excludes("--winners", "--last");
    command.add_option("--race-version", options_.race_version, "A race edition; the newest if left out")
        ->type_name("ID");
    add_threads(command);
  }
  /// Gives `--loop`. The command must have `--finish` already.
  CLI::Option* add_loop(CLI::App& command, const std::string& summary) {
    CLI::Option* loop = command.add_flag("--loop", options_.loop, summary)->excludes("--finish");
    command.add_option("--laps", options_.laps, fmt::format("How many; {} if left out", usual_laps))
        ->transform(decimal())
        ->check(CLI::Range(1, max_laps))
        ->needs(loop);
    return loop;
  }
  void add_threads(CLI::App& command) {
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
  void add_server(CLI::App& command) {
    // CLI11 would take empty text for an option that is left out.
    command
        .add_option_function<std::string>(
            "--server", [this](const std::string& text) { set_server(text); }, "A Marbles server")
        ->type_name("URL")
        ->envname("MARBLES_SERVER");
  }

  void set_server(const std::string& text) {
    const auto address = clean_address(text);
    if (!address) throw CLI::ValidationError("--server", "it " + address.error());
    options_.server = *address;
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
  Command chosen_ = title_command;
};

}  // namespace

int run_command_line(int argc, char** argv) { return Grammar().run(argc, argv); }

}  // namespace marbles::client
