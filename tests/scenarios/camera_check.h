#pragma once

#include "client/draws/made_up_names.h"
#include "client/render/frame.h"
#include "client/session/watched_race.h"
#include "client/view/run_view.h"
#include "tests/scenarios/drivers.h"
#include "tests/scenarios/geometry_check.h"

// Each says what is wrong with the first faulty frame, or nothing. A marble in the picture that something
// hides is outlined.

namespace marbles::scenarios {

inline std::string fault_of(const client::Camera& camera, const client::MarbleSnapshot& marble,
                            std::int32_t seed) {
  const std::string when = seed_number(seed) + ", tick " + std::to_string(marble.tick);
  if (!client::may_show(client::view_projection(camera, {960, 720}), box_around(marble.view.position, 0)))
    return when + ": the marble is out of the picture";
  if (clearance(marble.view.course, marble.view.origin, camera.eye, 0.2F) < 0.2F)
    return when + ": the eye is in a solid";
  return "";
}

inline std::string find_camera_fault_in_run(std::int32_t seed, const Driver& driver, std::int32_t ticks) {
  Run run(rules(), seed_number(seed), glass());
  client::RunView run_view(run, seed_number(seed));
  std::string fault;
  while (fault.empty() && run.state().tick < ticks && !run.over()) {
    run.step(driver(run));
    run_view.observe(run);
    fault = fault_of(run_view.marble_view().camera(1), client::snapshot_of(run), seed);
  }
  return fault;
}

inline client::RacePlan plan_of(const std::string& seed, std::size_t racers,
                                std::optional<std::int64_t> finish_mm = {}) {
  return {&newest_race_edition(), seed, client::made_up_names(seed, racers), finish_mm};
}

/// With the director, who uses every framing.
inline std::string find_camera_fault_in_race(std::int32_t seed, std::int32_t ticks) {
  client::WatchedRace watched(plan_of(seed_number(seed), 6), {});
  watched.focus_on(client::WatchedRace::Focus::director);
  std::string fault;
  while (fault.empty() && watched.race().tick() < ticks) {
    watched.tick({});
    fault = fault_of(watched.marble_view().camera(1), client::snapshot_of(watched.race(), watched.subject()),
                     seed);
  }
  return fault;
}

}  // namespace marbles::scenarios
