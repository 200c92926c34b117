#include "client/view/crane.h"

#include <algorithm>
#include <cmath>

#include "client/view/sight.h"
#include "common/kit/profile.h"

namespace marbles::client {
namespace {

struct PoseRow {
  Crane::Pose pose;
  float cost = 0;  ///< In metres of the line over which the track ahead is hidden.
};

/// The first is the usual one, just over the gates. The last is the rail.
constexpr std::array<PoseRow, Crane::pose_count> crane_poses{{
    {{1, 0, 2.7F}, 0},
    {{1, 0, 4.5F}, 0.25F},
    {{1, 0, 7}, 0.6F},
    {{1, -0.85F, 3.8F}, 0.8F},
    {{1, 0.85F, 3.8F}, 0.8F},
    {{1, -0.85F, 6}, 1.1F},
    {{1, 0.85F, 6}, 1.1F},
    {{0, 0, 2.7F}, 2.2F},
}};

struct CraneTuning {
  float behind = 2.1F;  ///< Metres, and more for each metre of height.
  float behind_per_height = 0.2F;
  float turn_share = 0.8F;    ///< Of the angle to the track ahead, that it swings by.
  float widest_turn = 0.8F;   ///< Radians.
  float widest_swing = 1.1F;  ///< With that of the pose. Any more, and steering would seem to go sideways.
  float widest_span = 0.85F;  ///< From the marble to the track ahead, as a chord of the unit sphere.
  float elbow_room = 0.45F;   ///< Metres.
  float easing = 0.055F;      ///< Share of the way to the chosen pose in one tick.
  float ducking = 0.09F;      ///< The same, on the way down to the rail.
};

constexpr CraneTuning crane_tuning;

/// Radians to the right, from one direction to another.
float angle_between(Vec2 from, Vec2 to) { return std::atan2(dot(to, right_of(from)), dot(to, from)); }

/// What a crane is set up by, at one place on the line.
struct CraneBase {
  Vec3 on_rail;
  Vec3 foot;
  Vec3 ahead;  ///< What it should see.
  Vec2 heading;
  float turn = 0;  ///< Radians that it swings by for the track ahead.
};

CraneBase base_of(const Viewpoint& marble, const Framing& framing) {
  const Station here = marble.station();
  const Vec3 behind = marble.station(-2.5F).position;
  const Vec3 ahead = marble.station(metres_in_sight(marble)).position;
  // A chord turns more gently than the rail does.
  const Vec2 chord = from_above(marble.station(1.5F).position - behind) + here.heading * 0.5F;
  const Vec2 heading = chord * (1 / std::max(length(chord), 0.01F));
  const float turn = angle_between(heading, from_above(ahead - behind));
  return {
      eye_on_rail(marble, framing),
      at_height(from_above(here.position), std::max(here.position.y, mix(behind.y, here.position.y, 0.6F))),
      ahead + world_up * wall_height, heading,
      bounded(turn * crane_tuning.turn_share, -crane_tuning.widest_turn, crane_tuning.widest_turn)};
}

Vec3 eye_in(const Crane::Pose& pose, const CraneBase& base, float size) {
  const float swing = bounded(base.turn + pose.swing, -crane_tuning.widest_swing, crane_tuning.widest_swing);
  // Beside the track there may be trees to clear.
  const float height = pose.height + std::abs(base.turn);
  const Vec2 back = facing(base.heading, direction(swing)) *
                    -(crane_tuning.behind + crane_tuning.behind_per_height * height);
  return mix(base.on_rail, base.foot + at_height(back, height) * size, pose.lift);
}

}  // namespace

float metres_in_sight(const Viewpoint& marble) {
  constexpr std::int32_t steps = 6;
  constexpr float step_seconds = 1.5F / steps;
  constexpr float grip = 14;  // m/s² that a marble holds in a turn.
  // A slow marble is about to speed up.
  const float speed = bounded(length(marble.velocity), 8.5F, 11);
  float metres = 0;
  for (std::int32_t step = 0; step < steps; ++step) {
    const float turn = angle_between(marble.station(metres).heading, marble.station(metres + 3).heading);
    metres += step_seconds * std::min(speed, std::sqrt(grip * 3 / (std::abs(turn) + 0.01F)));
  }
  return metres;
}

Crane::Survey Crane::survey(const Viewpoint& marble, std::int64_t metre, const Framing& framing,
                            const Landscape& landscape) {
  Viewpoint there = marble;
  there.place.mm = metre * 1000;
  const CraneBase base = base_of(there, framing);
  const Vec3 seen = there.station().position + world_up * 0.3F;
  Survey result{metre};
  std::ranges::transform(crane_poses, result.outlooks.begin(), [&](const PoseRow& row) {
    const Vec3 eye = eye_in(row.pose, base, framing.crane);
    // The rail is in air that the track has claimed, so it is always there to fall back on.
    if (row.pose.lift > 0 && (!landscape.contacts_at(eye, crane_tuning.elbow_room).all().empty() ||
                              !is_in_sight(landscape, eye, seen)))
      return Outlook::marble_hidden;
    const bool fits =
        length(normalized(base.ahead - eye) - normalized(seen - eye)) < crane_tuning.widest_span;
    return fits && is_in_sight(landscape, base.ahead, eye) ? Outlook::open : Outlook::track_hidden;
  });
  return result;
}

void Crane::choose(const Viewpoint& marble, const Framing& framing, const Landscape& landscape) {
  constexpr std::array<float, 3> outlook_costs{0, 1, 3};
  // Going back to the usual pose is free. A steady camera leaves it only for much.
  const float cost_of_moving = framing.steady ? 2.5F : 0.3F;
  std::array<float, pose_count> costs{};
  for (std::size_t index = 0; index < pose_count; ++index) {
    const PoseRow& row = crane_poses.at(index);
    const bool is_barred = framing.steady && row.pose.swing != 0;
    costs.at(index) = (is_barred ? 1e3F : row.cost) + (index == chosen_ || index == 0 ? 0.F : cost_of_moving);
  }
  const auto count = static_cast<std::int64_t>(surveys_.size());
  const std::int64_t first = marble.place.mm / 1000;
  for (std::int64_t metre = first; metre < first + count; ++metre) {
    Survey& known = surveys_.at(static_cast<std::size_t>((metre % count + count) % count));
    if (known.metre != metre) known = survey(marble, metre, framing, landscape);
    for (std::size_t index = 0; index < pose_count; ++index)
      costs.at(index) += outlook_costs.at(static_cast<std::size_t>(known.outlooks.at(index)));
  }
  chosen_ = static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin());
}

Vec3 Crane::follow(const Viewpoint& marble, const Framing& framing, const Landscape& landscape) {
  choose(marble, framing, landscape);
  const Pose goal = crane_poses.at(chosen_).pose;
  const Pose was = pose_.value_or(goal);
  const float share = goal.lift < was.lift ? crane_tuning.ducking : crane_tuning.easing;
  const Pose pose{mix(was.lift, goal.lift, share), mix(was.swing, goal.swing, share),
                  mix(was.height, goal.height, share)};
  pose_ = pose;
  return eye_in(pose, base_of(marble, framing), framing.crane);
}

}  // namespace marbles::client
