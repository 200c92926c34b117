#include "client/view/trail.h"

namespace marbles::client {
namespace {

constexpr std::size_t trail_ticks = 16;
constexpr Colour boost_colour{0.2F, 0.9F, 2.2F};

}  // namespace

void Trail::observe(const MarbleSnapshot& snapshot, std::span<const CueEvent> cues, Vec3 shift) {
  const Vec3 position = snapshot.view.position;
  const Vec3 velocity = snapshot.view.velocity;
  for (Vec3& point : points_) point += shift;
  points_.push_front(position);
  if (points_.size() > trail_ticks) points_.pop_back();

  for (Spark& spark : sparks_) {
    spark.velocity = spark.velocity * 0.97F - world_up * (4 * seconds_per_tick);
    spark.position += shift + spark.velocity * seconds_per_tick;
    spark.life -= 2 * seconds_per_tick;
  }
  std::erase_if(sparks_, [](const Spark& spark) { return spark.life <= 0; });

  if (snapshot.controls.boosting) burst(2, position, velocity * 0.75F, 0.9F, boost_colour);
  for (const auto [cue, strength] : cues) {
    if (cue == Cue::landing || cue == Cue::bumper)
      burst(static_cast<std::int32_t>(20 * strength), position, velocity * 0.7F, 2.2F, {2, 1.3F, 0.5F});
    if (cue == Cue::checkpoint)
      burst(36, position + world_up * 0.1F, velocity * 1.3F + world_up * 1.5F, 2.2F, {0.5F, 2, 0.9F});
  }
}

void Trail::burst(std::int32_t count, Vec3 position, Vec3 velocity, float spread, Colour colour) {
  for (; count > 0; --count)
    sparks_.push_back({position,
                       velocity + Vec3{rng_.real(-1, 1), rng_.real(0, 1.2F), rng_.real(-1, 1)} * spread,
                       colour, rng_.real(0.5F, 1)});
}

void Trail::add_to(Scene& scene, const ShownMarble& marble, float blend) const {
  const Colour own = marble.livery.substance == Substance::ember ? marble.livery.swirl : marble.livery.body;
  const Colour colour = mix(own + Colour{0.35F, 0.35F, 0.35F}, boost_colour, marble.boost);
  Vec3 from = marble.position;
  for (std::size_t index = 1; index < points_.size(); ++index) {
    const float youth = 1 - (static_cast<float>(index) + blend) / trail_ticks;
    const float fast = bounded(length(points_[index - 1] - points_[index]) * 12, 0, 1);
    scene.sprites.push_back({from, points_[index], marble.radius * (0.25F + 0.6F * youth), colour,
                             youth * fast * (0.55F + 0.3F * marble.boost), false, false});
    from = points_[index];
  }
  for (const Spark& spark : sparks_) {
    const Vec3 at = spark.position - spark.velocity * ((1 - blend) * seconds_per_tick);
    scene.sprites.push_back({at, at - spark.velocity * 0.008F, 0.013F, spark.colour, spark.life});
  }
}

}  // namespace marbles::client
