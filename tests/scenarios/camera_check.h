#pragma once

#include "client/render/lens.h"
#include "client/scene/spectator.h"
#include "client/watch/broadcast.h"
#include "client/watch/made_up_names.h"
#include "tests/scenarios/drivers.h"
#include "tests/scenarios/geometry_check.h"

// Each says what is wrong with the first faulty frame, or nothing. A marble in the picture that something
// hides is outlined.

namespace marbles::scenarios {

inline std::string fault_of(const client::Camera& camera, const client::Sighting& marble, std::int32_t seed) {
  const std::string when = seed_number(seed) + ", tick " + std::to_string(marble.tick);
  if (!client::may_show(client::view_projection(camera, {960, 720}), box_around(marble.view.position, 0)))
    return when + ": the marble is out of the picture";
  if (clearance(marble.view.course, marble.view.origin, camera.eye, 0.2F) < 0.2F)
    return when + ": the eye is in a solid";
  return "";
}

inline std::string find_camera_fault_in_run(std::int32_t seed, const Driver& driver, std::int32_t ticks) {
  Run run(rules(), seed_number(seed), glass());
  client::Spectator spectator(run, seed_number(seed));
  std::string fault;
  while (fault.empty() && run.state().tick < ticks && !run.over()) {
    run.step(driver(run));
    spectator.observe(run);
    fault = fault_of(spectator.follower().camera(1), client::sighting_of(run), seed);
  }
  return fault;
}

inline client::Event event_of(const std::string& seed, std::size_t racers,
                              std::optional<std::int64_t> finish_mm = {}) {
  return {&newest_edition(), seed, client::made_up_names(seed, racers), finish_mm};
}

/// With the director, who uses every framing.
inline std::string find_camera_fault_in_race(std::int32_t seed, std::int32_t ticks) {
  client::Broadcast broadcast(event_of(seed_number(seed), 6), {});
  broadcast.focus_on(client::Broadcast::Focus::director);
  std::string fault;
  while (fault.empty() && broadcast.race().tick() < ticks) {
    broadcast.tick();
    fault = fault_of(broadcast.follower().camera(1),
                     client::sighting_of(broadcast.race(), broadcast.subject()), seed);
  }
  return fault;
}

}  // namespace marbles::scenarios
