#include "common/physics/troughs.h"

#include <bit>

#include "common/physics/impulses.h"
#include "common/physics/section.h"

namespace marbles {
namespace {

constexpr std::size_t floor_face = 0;
constexpr std::size_t bank_face = 1;
constexpr std::size_t wall_face = 2;

/// Made of bit operations, because a compiler turns `?:` before a store into a branch around that store.
inline float either(bool first, float a, float b) {
  const std::uint32_t mask = 0U - static_cast<std::uint32_t>(first);
  return std::bit_cast<float>((std::bit_cast<std::uint32_t>(a) & mask) |
                              (std::bit_cast<std::uint32_t>(b) & ~mask));
}
inline Vec2 either(bool first, Vec2 a, Vec2 b) { return {either(first, a.x, b.x), either(first, a.z, b.z)}; }
inline Vec3 either(bool first, Vec3 a, Vec3 b) {
  return {either(first, a.x, b.x), either(first, a.y, b.y), either(first, a.z, b.z)};
}

/// The same value either way. One marble by itself is faster with a branch, which skips the work not needed.
template <bool InLanes, typename Value>
inline Value pick(bool first, Value a, Value b) {
  if constexpr (InLanes) return either(first, a, b);
  return first ? a : b;
}

/// The trough is hollow, so each face can be taken for an endless plane.
inline Surface plane_through(Vec2 from, Vec2 to, const Section& section) {
  const Vec2 normal = right_of(to - from) * (1 / length(to - from));
  return {section.to_world(normal), dot(section.point() - from, normal)};
}

/// A marble touches at most two faces: the bank, and either the floor or the wall.
inline Surface floor_or_wall(bool wall, const Section& section) {
  const Vec2 foot = section.corner(wall_face);
  const Vec2 lip = section.corner(wall_face + 1);
  const Vec2 from_lip = section.point() - lip;
  const Vec2 towards = either(dot(from_lip, lip - foot) > 0, from_lip, right_of(lip - foot));
  const Vec2 normal = either(wall, towards * (1 / length(towards)), {0, 1});
  return {section.to_world(normal), dot(either(wall, from_lip, section.point()), normal)};
}

}  // namespace

Troughs::Troughs(std::size_t marbles)
    : channel_(marbles),
      flare_rate_(marbles),
      rolled_(marbles),
      touched_along_(marbles),
      best_footing_(marbles) {
  // A span of no length holds nothing.
  for (Vec3Array* array : {&start_, &course_, &rise_, &extent_})
    *array = {flare_rate_, flare_rate_, flare_rate_};
}

bool Troughs::holds(const SpanPoint& at, float span_length, float clear_height) {
  constexpr float deepest = -floor_thickness / 4;
  const float room = smaller(smaller(smaller(at.along, span_length - at.along),
                                     smaller(at.height - deepest, clear_height - at.height)),
                             channel_profile[rim_face].side(at.flare) - std::abs(at.side));
  return room > 0;
}

void Troughs::enter(std::size_t marble, const Channel& channel, Vec3 position, float clear_height) {
  const Span& span = channel.span;
  channel_[marble] = &channel;
  start_.set(marble, position + span.start.position);
  course_.set(marble, at_height(span.start.heading, span.curvature));
  rise_.set(marble, {span.height.linear, span.height.square, span.height.cube});
  extent_.set(marble, {span.length, clear_height, span.start.flare});
  flare_rate_[marble] = span.flare_rate;
}

inline Span Troughs::span_of(std::size_t marble) const {
  Span span;
  span.start.position = start_[marble];
  span.start.heading = from_above(course_[marble]);
  span.curvature = course_.y[marble];
  span.height = {rise_.x[marble], rise_.y[marble], rise_.z[marble]};
  span.length = extent_.x[marble];
  span.start.flare = extent_.z[marble];
  span.flare_rate = flare_rate_[marble];
  return span;
}

void Troughs::report(std::size_t marble, Touch& touch) {
  if (touched_along_[marble] == 0) return;
  const Channel& channel = *channel_[marble];
  touch.on_line = LinePlace{distance_at(channel.span, touched_along_[marble]), channel.on_branch};
  touch.supported = touch.supported || best_footing_[marble] > supporting_normal;
  touched_along_[marble] = 0;
  best_footing_[marble] = 0;
}

// Everything is computed for every marble, and thrown away for one that is outside its trough.
template <bool InLanes>
[[gnu::always_inline]] inline void Troughs::roll_one(Bodies& bodies, std::size_t marble,
                                                     const PhysicsTuning& tuning) {
  const float radius = tuning.marble_radius;
  const float reach = radius + tuning.contact_margin;
  const float friction = bodies.material[marble].friction;
  const float restitution = bodies.material[marble].restitution;
  const float drag = bodies.material[marble].drag;
  const Vec3 position = bodies.position[marble];
  const Vec3 velocity = bodies.velocity[marble];
  const Vec3 spin = bodies.spin[marble];
  const Vec3 centre = position + velocity * tuning.substep_seconds();

  const Span span = span_of(marble);
  const SpanPoint at = locate(span, centre);
  const Section section(at);
  const bool by_wall = 2 * section.point().x > section.corner(bank_face).x + section.corner(wall_face).x;
  const auto lean = [&](Surface upright, float widening) {
    const bool leans = std::abs(at.bend) + std::abs(span.flare_rate) > 0;
    if (!InLanes && !leans) return upright;
    const Surface leaning = leaned(upright, widening * span.flare_rate, at, section);
    return Surface{pick<InLanes>(leans, leaning.normal, upright.normal),
                   pick<InLanes>(leans, leaning.distance, upright.distance)};
  };
  const Surface bank = lean(plane_through(section.corner(bank_face), section.corner(wall_face), section),
                            widening_of(bank_face));
  const Surface other =
      lean(floor_or_wall(by_wall, section), by_wall ? widening_of(wall_face) : widening_of(floor_face));

  Constraint on_bank = constrain(bank.normal, bank.distance, velocity, restitution, tuning);
  Constraint on_other = constrain(other.normal, other.distance, velocity, restitution, tuning);
  Motion motion{velocity, spin};
  Vec3 move;
  const auto meet = [&](const Surface& surface, Constraint& constraint) {
    const bool touches = surface.distance < reach;
    if (!InLanes && !touches) return;
    Motion after = motion;
    satisfy(constraint, after, friction, radius);
    constraint.load = pick<InLanes>(touches, constraint.load, 0.F);
    motion = {pick<InLanes>(touches, after.velocity, motion.velocity),
              pick<InLanes>(touches, after.spin, motion.spin)};
    move = pick<InLanes>(
        touches, move + surface.normal * larger(radius - surface.distance - dot(move, surface.normal), 0),
        move);
  };
  accelerate(motion, bodies.push[marble], drag, tuning);
  meet(other, on_other);
  meet(bank, on_bank);
  meet(other, on_other);
  meet(bank, on_bank);
  resist(motion, on_bank.load + on_other.load, tuning);

  const bool inside = holds(at, span.length, extent_.y[marble]);
  const float footing =
      larger(bank.distance < reach ? bank.normal.y : -1, other.distance < reach ? other.normal.y : -1);
  const float felt = either(inside, footing, -1);

  bodies.position.set(marble, pick<InLanes>(inside, centre + move, position));
  bodies.velocity.set(marble, pick<InLanes>(inside, motion.velocity, velocity));
  bodies.spin.set(marble, pick<InLanes>(inside, motion.spin, spin));
  rolled_[marble] = either(inside, 1, 0);
  touched_along_[marble] = either(felt > -1, at.along, touched_along_[marble]);
  best_footing_[marble] = larger(best_footing_[marble], felt);
}

[[gnu::flatten]] inline void Troughs::roll_lanes(Bodies& bodies, Batch batch, const PhysicsTuning& tuning) {
  const PhysicsTuning own = tuning;  // No store can change a copy.
#pragma omp simd simdlen(16)
  for (std::size_t marble = batch.first; marble < batch.end; ++marble) roll_one<true>(bodies, marble, own);
}

#ifdef __x86_64__
[[gnu::flatten, gnu::target("avx2")]]
#endif
void Troughs::roll_avx2(Bodies& bodies, Batch batch, const PhysicsTuning& tuning) {
  roll_lanes(bodies, batch, tuning);
}

[[gnu::flatten]] void Troughs::roll(Bodies& bodies, Batch batch, const PhysicsTuning& tuning, bool simd) {
  if (!simd || batch.end - batch.first == 1) {
    for (std::size_t marble = batch.first; marble < batch.end; ++marble)
      roll_one<false>(bodies, marble, tuning);
    return;
  }
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) {
    roll_avx2(bodies, batch, tuning);
    return;
  }
#endif
  roll_lanes(bodies, batch, tuning);
}

}  // namespace marbles
