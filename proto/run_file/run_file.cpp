#include "proto/run_file/run_file.h"

#include <fmt/core.h>

#include "common/random/hasher.h"
#include "proto/api/lookup.h"

namespace marbles::proto {
namespace {

Result result_of(const Envelope& envelope, const RunClaim& claim, const Run& run) {
  const RunState& state = run.state();
  return {envelope.id, claim.category,
          claim.name,  envelope.player,
          state.tick,  state.progress.distance_mm,
          state.falls, to_hex(run.state_hash())};
}

std::uint64_t distance_of(const Run& run) {
  return static_cast<std::uint64_t>(run.state().progress.distance_mm);
}

/// Stops at the first fault, so a run that has gone astray costs no more time.
Checked<void> replay(const RunClaim& claim, Run& run, const ReplayHooks& hooks) {
  for (const Input input : claim.inputs) {
    if (run.over()) {
      return refuse(code::malformed_run, fmt::format("the log has {} ticks, but the clock runs out after {}",
                                                     claim.inputs.size(), run.state().tick));
    }
    if (hooks.before_step) hooks.before_step(run, input);
    run.step(input);
    const auto second = static_cast<std::size_t>(run.state().tick / ticks_per_second);
    if (run.state().tick % ticks_per_second == 0 && second <= claim.checks.size() &&
        claim.checks[second - 1] != static_cast<std::uint32_t>(run.state_hash())) {
      return refuse(code::diverged,
                    fmt::format("the simulation differs from the run's own checks in second {}", second));
    }
  }
  if (distance_of(run) != claim.distance_mm) {
    return refuse(code::distance_mismatch, fmt::format("the run claims {} mm, but its inputs reach {} mm",
                                                       claim.distance_mm, distance_of(run)));
  }
  return {};
}

}  // namespace

RunFile sign_run(const Recording& recording, const Category& category, const std::string& name,
                 const PlayerKey& key, Pacing pacing) {
  const RunClaim claim{category,           name,  recording.inputs(), distance_of(recording.run()),
                       recording.checks(), pacing};
  const std::string run = encode(claim);
  const Envelope envelope{run_id(key.public_key(), run), key.player_id(), run};
  return {result_of(envelope, claim, recording.run()), seal(run, key)};
}

Pacing pacing_of(std::string_view file) {
  return open_envelope(file)
      .and_then([](const Envelope& envelope) { return decode(envelope.run); })
      .map(&RunClaim::pacing)
      .value_or(Pacing{});
}

Checked<Result> verify_run(const Envelope& envelope, const ReplayHooks& hooks) {
  const Checked<RunClaim> claim = decode(envelope.run);
  if (!claim) return tl::unexpected(claim.error());
  const Edition& edition = *find_edition(claim->category.rules);
  const Rules& rules = edition.rules;
  const Checked<const Car*> car = look_up_car(rules, claim->category.car);
  if (!car) return tl::unexpected(car.error());

  const std::string& seed = claim->category.seed;
  Run run(rules, hooks.course ? hooks.course(edition, seed) : Course(rules.course, seed), **car);
  return replay(*claim, run, hooks).map([&] { return result_of(envelope, *claim, run); });
}

}  // namespace marbles::proto
