#include "proto/run_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/random/hasher.h"
#include "proto/lookup.h"

namespace marbles::proto {
namespace {

Result result_of(const Envelope& envelope, const RunClaim& claim, const Run& run) {
  const RunState& state = run.state();
  return {envelope.id, claim.category,
          claim.name,  envelope.player,
          state.tick,  state.progress.distance_mm,
          state.falls, to_hex(run.state_hash())};
}

std::uint64_t distance_of(const Recording& recording) {
  return static_cast<std::uint64_t>(recording.run().state().progress.distance_mm);
}

/// A divergence comes first, as it explains either of the other faults.
Checked<void> compare(const RunClaim& claim, const Recording& replay) {
  const auto [claimed, found] = std::ranges::mismatch(claim.checks, replay.checks());
  if (claimed != claim.checks.end() && found != replay.checks().end()) {
    return refuse(code::diverged, fmt::format("the simulation differs from the run's own checks in second {}",
                                              claimed - claim.checks.begin() + 1));
  }
  if (replay.inputs().size() < claim.inputs.size()) {
    return refuse(code::malformed_run, fmt::format("the log has {} ticks, but the clock runs out after {}",
                                                   claim.inputs.size(), replay.inputs().size()));
  }
  if (distance_of(replay) != claim.distance_mm) {
    return refuse(code::distance_mismatch, fmt::format("the run claims {} mm, but its inputs reach {} mm",
                                                       claim.distance_mm, distance_of(replay)));
  }
  return {};
}

}  // namespace

RunFile sign_run(const Recording& recording, const Category& category, const std::string& name,
                 const PlayerKey& key) {
  const RunClaim claim{category, name, recording.inputs(), distance_of(recording), recording.checks()};
  const std::string run = encode(claim);
  const Envelope envelope{run_id(key.public_key(), run), key.player_id(), run};
  return {result_of(envelope, claim, recording.run()), seal(run, key)};
}

Checked<Result> verify_run(const Envelope& envelope) {
  const Checked<RunClaim> claim = decode(envelope.run);
  if (!claim) return tl::unexpected(claim.error());
  const Checked<const Edition*> edition = look_up_edition(claim->category.rules);
  if (!edition) return tl::unexpected(edition.error());
  const Checked<const Car*> car = look_up_car((*edition)->rules, claim->category.car);
  if (!car) return tl::unexpected(car.error());

  Recording replay((*edition)->rules, claim->category.seed, **car);
  replay.play(claim->inputs);
  return compare(*claim, replay).map([&] { return result_of(envelope, *claim, replay.run()); });
}

}  // namespace marbles::proto
