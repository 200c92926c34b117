#include "client/cli/choices.h"

#include <fmt/core.h>
#include <fmt/format.h>

#include <cmath>
#include <system_error>

#include "client/draws/made_up_names.h"
#include "client/draws/names_file.h"
#include "client/draws/race_plan.h"
#include "client/draws/results.h"
#include "client/library/files.h"
#include "client/library/settings.h"
#include "client/platform/desktop/desktop_host.h"
#include "proto/api/daily_seed.h"
#include "proto/api/lookup.h"
#include "proto/run_file/envelope.h"
#include "proto/text/text.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

std::string cleaned(const std::string& what, const tl::expected<std::string, std::string>& text) {
  if (!text) throw UsageError(what + ' ' + text.error());
  return *text;
}

template <typename Thing>
const Thing& found(const proto::Checked<const Thing*>& lookup) {
  if (!lookup) throw UsageError(lookup.error().detail);
  return **lookup;
}

void check_results_file(const std::string& results, const std::optional<std::string>& names) {
  const std::filesystem::path file = std::filesystem::absolute(results);
  std::error_code not_both_there;
  if (!is_results_file(file)) throw UsageError("the name of the --results file must end in .json or .csv");
  if (!is_directory(file.parent_path()))
    throw UsageError("there is no folder " + file.parent_path().string() + " for the results");
  if (names && equivalent(file, *names, not_both_there))
    throw UsageError("the results would overwrite the names");
}

NameList names_in(const std::string& file, const Options& options) {
  try {
    const std::optional<std::string> tickets = options.tickets == "none" ? "" : options.tickets;
    return read_names(file, {.columns = options.columns, .tickets = tickets},
                      options.encoding.value_or("UTF-8"));
  } catch (const std::invalid_argument& error) {
    throw UsageError(error.what());
  }
}

const RaceEdition& chosen_race_edition(const Options& options) {
  const Edition& ranked = chosen_edition(options);
  const RaceEdition* edition =
      options.race_version ? find_race_edition(*options.race_version) : &race_edition_for(ranked);
  if (edition == nullptr) {
    std::vector<std::string> versions;
    for (const RaceEdition& known : race_editions()) versions.push_back(known.version);
    throw UsageError(fmt::format("there is no race version \"{}\"; from the oldest, they are {}",
                                 proto::printable(options.race_version.value_or("")),
                                 fmt::join(versions, ", ")));
  }
  if (options.rules && edition->ranked != &ranked)
    throw UsageError(fmt::format("race version {} has the rules {}", edition->version, edition->ranked->id));
  return *edition;
}

/// The first is the default.
std::size_t camera_among(const Options& options, std::initializer_list<std::string_view> names) {
  const auto* found = options.camera ? std::ranges::find(names, *options.camera) : names.begin();
  if (found == names.end())
    throw UsageError(fmt::format("here --camera is one of {}", fmt::join(names, ", ")));
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace

std::string chosen_seed(const Options& options) {
  return options.seed ? cleaned("the seed", proto::clean_text(*options.seed)) : proto::daily_seed();
}

std::string chosen_name(const Options& options) {
  return options.name ? cleaned("the name", proto::clean_name(*options.name)) : "";
}

const Edition& chosen_edition(const Options& options) {
  return options.rules ? found(proto::look_up_edition(*options.rules)) : newest_edition();
}

const Car& chosen_car(const Options& options, const Rules& rules) {
  return options.car ? found(proto::look_up_car(rules, *options.car)) : rules.cars.front();
}

Goal chosen_goal(const Options& options) {
  if (!options.from || !options.to) return {};
  const proto::Checked<Goal> stage = proto::look_up_stage(*options.from, *options.to);
  if (!stage) throw UsageError(stage.error().detail);
  return *stage;
}

std::optional<std::int64_t> chosen_finish_mm(const Options& options) {
  if (!options.finish_metres) return std::nullopt;
  return std::llround(*options.finish_metres * 1000);
}

std::int32_t chosen_laps(const Options& options) {
  return options.loop ? options.laps.value_or(usual_laps) : 0;
}

RacePlan chosen_plan(const Options& options) {
  // The daily seed would give the same class the same winner all day.
  const bool draws_seed = options.names && !options.seed;
  RacePlan plan{&chosen_race_edition(options), draws_seed ? fresh_seed() : chosen_seed(options), {}};
  if (options.results) check_results_file(*options.results, options.names);
  if (options.names) {
    NameList list = names_in(*options.names, options);
    plan.grid = draw_grid(plan.seed, std::move(list.entrants));
    plan.list_summary = std::move(list.summary);
  } else {
    plan.grid = made_up_names(plan.seed, options.racers.value_or(RaceSetup{}.racers));
  }
  plan.winners = options.winners;
  plan.last_wins = options.last_wins;
  plan.teams = options.teams;
  plan.finish_mm = chosen_finish_mm(options);
  if (options.loop) plan.move_to_loop(chosen_laps(options));
  if (const std::optional<std::string> fault = find_fault(plan)) throw UsageError(*fault);

  if (options.names) fmt::print(stderr, "Read {}\n", plan.list_summary);
  if (draws_seed) fmt::print(stderr, "Drew a fresh seed; --seed {} runs this race again\n", plan.seed);
  return plan;
}

Executor chosen_executor(const Options& options) {
  Executor executor = executor_with(options.threads);
  if (options.scalar) executor.lanes = 1;
  return executor;
}

std::string chosen_address(const Options& options) {
  return options.server ? *options.server : load_settings(open_home()).server;
}

std::string required_address(const Options& options) {
  std::string address = chosen_address(options);
  if (address.empty()) throw UsageError("no server is set: give --server URL, or set MARBLES_SERVER");
  return address;
}

void require_faithful_build() {
  if (const std::optional<std::string> drift = find_rules_drift()) throw std::runtime_error(*drift);
}

proto::Checked<proto::RunFile> verify_file(const std::string& file) {
  try {
    const std::string bytes = read_file(file, proto::max_file_bytes);
    return proto::verify_run(bytes).map(
        [&](const proto::Result& result) { return proto::RunFile{result, bytes}; });
  } catch (const std::system_error& error) {
    return proto::refuse({"unreadable"}, proto::printable(error.what()));
  }
}

proto::RunClaim read_claim(const std::string& file) {
  const auto claim = proto::claim_of(read_file(file, proto::max_file_bytes));
  if (!claim) throw std::runtime_error(fmt::format("{}: {}", file, proto::refusal_text(claim.error())));
  return *claim;
}

LibraryEntry run_starting(Library& library, const std::string& id, const std::string& seed) {
  const std::vector<LibraryEntry> found =
      id.empty() ? std::vector<LibraryEntry>() : library.runs({id, seed, 2});
  if (found.size() == 1) return found.front();
  throw std::runtime_error(fmt::format("{} run in the library has an id that starts with \"{}\"",
                                       found.empty() ? "no" : "more than one", proto::printable(id)));
}

LappedLoop::View chosen_view(const Options& options) {
  return static_cast<LappedLoop::View>(camera_among(options, {"orbit", "follow", "ground"}));
}

WatchedRace chosen_race(const Options& options, RacePlan plan, bool reduced_motion) {
  const auto focus = static_cast<WatchedRace::Focus>(camera_among(options, {"hero", "leader", "director"}));
  WatchedRace watched(std::move(plan), chosen_executor(options), reduced_motion);
  if (options.camera) watched.focus_on(focus);
  return watched;
}

const Quality& chosen_quality(const Options& options) {
  const Quality* quality = find_quality(options.quality.value_or(""));
  return quality != nullptr ? *quality : qualities.back();
}

}  // namespace marbles::client
