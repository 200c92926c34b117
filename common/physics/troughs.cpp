#include "common/physics/troughs.h"

#include <array>
#include <span>

#include "common/math/lane_choice.h"
#include "common/math/packed_vec.h"
#include "common/physics/body_lanes.h"
#include "common/physics/impulses.h"
#include "common/physics/section.h"

namespace marbles {
namespace {

constexpr std::size_t floor_face = 0;
constexpr std::size_t bank_face = 1;
constexpr std::size_t wall_face = 2;

template <typename Real>
Truth<Real> is_in_trough(const BasicSpanPoint<Real>& at, Real span_length, Real clear_height) {
  constexpr float deepest = -floor_thickness / 4;
  const Real room = smaller(smaller(smaller(at.along, span_length - at.along),
                                    smaller(at.height - deepest, clear_height - at.height)),
                            channel_profile[rim_face].side(at.flare) - magnitude(at.side));
  return room > 0;
}

/// The trough is hollow, so each face can be taken for an endless plane.
template <typename Real>
Surface<Real> bank_of(const Section<Real>& section) {
  const BasicVec2<Real> foot = section.corner(bank_face);
  const BasicVec2<Real> rise = section.corner(wall_face) - foot;
  const BasicVec2<Real> normal = right_of(rise) * (1 / length(rise));
  return {section.to_world(normal), dot(section.point() - foot, normal)};
}

template <typename Real>
Surface<Real> floor_or_wall(const Truth<Real>& wall, const Section<Real>& section) {
  BasicVec2<Real> normal{0, 1};
  BasicVec2<Real> offset = section.point();
  if (for_any(wall)) {
    const BasicVec2<Real> foot = section.corner(wall_face);
    const BasicVec2<Real> lip = section.corner(wall_face + 1);
    const BasicVec2<Real> from_lip = section.point() - lip;
    const BasicVec2<Real> towards = either(dot(from_lip, lip - foot) > 0, from_lip, right_of(lip - foot));
    normal = either(wall, towards * (1 / length(towards)), normal);
    offset = either(wall, from_lip, offset);
  }
  return {section.to_world(normal), dot(offset, normal)};
}

}  // namespace

/// The marbles of one register on their way through a substep. All is computed for each of them, and thrown
/// away for one that is outside its trough.
template <typename Real>
class Troughs::Rolling {
 public:
  /// Moves them on, and finds where that is in their spans.
  void advance(const Troughs& troughs, const Bodies& bodies, std::size_t first, const PhysicsTuning& tuning) {
    first_ = first;
    motion_ = {load<Real>(bodies.velocity, first), load<Real>(bodies.spin, first)};
    centre_ = load<Real>(bodies.position, first) + motion_.velocity * tuning.substep_seconds();
    const BasicVec3<Real> course = load<Real>(troughs.course_, first);
    const BasicVec3<Real> rise = load<Real>(troughs.rise_, first);
    const BasicVec3<Real> extent = load<Real>(troughs.extent_, first);
    flare_rate_ = load<Real>(troughs.flare_rate_[first]);
    at_ = locate(SpanShape<Real>{{load<Real>(troughs.start_, first), from_above(course), 0, extent.z},
                                 extent.x,
                                 course.y,
                                 {rise.x, rise.y, rise.z},
                                 flare_rate_},
                 centre_);
    const BasicVec3<Real> material = unpack<Real>([&](std::size_t lane) {
      const Material& own = bodies.material[first + lane];
      return Vec3{own.friction, own.restitution, own.drag};
    });
    friction_ = material.x;
    restitution_ = material.y;
    drag_ = material.z;
    inside_ = is_in_trough(at_, extent.x, extent.y);
  }

  /// A marble touches at most two faces: the bank, and either the floor or the wall.
  void find_faces(const PhysicsTuning& tuning) {
    const Section<Real> section(at_);
    const Truth<Real> leans = magnitude(at_.bend) + magnitude(flare_rate_) > 0;
    const auto face_of = [&](Surface<Real> surface, Real widening) {
      if (for_any(leans)) {
        const Surface<Real> leaning = leaned(surface, widening * flare_rate_, at_, section);
        surface = {either(leans, leaning.normal, surface.normal),
                   either(leans, leaning.distance, surface.distance)};
      }
      return Face{constrain(surface.normal, surface.distance, motion_.velocity, restitution_, tuning),
                  surface.distance,
                  inside_ && surface.distance < tuning.marble_radius + tuning.contact_margin};
    };
    const Truth<Real> by_wall =
        2 * section.point().x > section.corner(bank_face).x + section.corner(wall_face).x;
    floor_or_wall_ = face_of(floor_or_wall(by_wall, section),
                             either(by_wall, widening_of(wall_face), widening_of(floor_face)));
    bank_ = face_of(bank_of(section), widening_of(bank_face));
  }

  void apply_forces(const Bodies& bodies, const PhysicsTuning& tuning) {
    accelerate(motion_, load<Real>(bodies.push, first_), drag_, tuning);
    way_out_ = {};
  }

  void meet_floor_or_wall(float radius) { meet(floor_or_wall_, radius); }
  void meet_bank(float radius) { meet(bank_, radius); }

  void finish(Troughs& troughs, Bodies& bodies, const PhysicsTuning& tuning) {
    resist(motion_, bank_.constraint.load + floor_or_wall_.constraint.load, tuning);
    const auto keep = [&](Vec3Array& array, const BasicVec3<Real>& value) {
      store(array, first_, either(inside_, value, load<Real>(array, first_)));
    };
    keep(bodies.position, centre_ + way_out_);
    keep(bodies.velocity, motion_.velocity);
    keep(bodies.spin, motion_.spin);

    const auto footing_on = [](const Face& face) {
      return either(face.touched, face.constraint.normal.y, -1);
    };
    const Real footing = larger(footing_on(bank_), footing_on(floor_or_wall_));
    float& along = troughs.touched_along_[first_];
    float& best_footing = troughs.best_footing_[first_];
    store(along, either(footing > -1, at_.along, load<Real>(along)));
    store(best_footing, larger(load<Real>(best_footing), footing));
  }

  void list_strays(std::vector<std::size_t>& strays) const {
    for_each_bit(bits_of(!inside_), [&](std::size_t lane) { strays.push_back(first_ + lane); });
  }

 private:
  struct Face {
    Constraint<Real> constraint;
    Real distance = 0;
    Truth<Real> touched = {};
  };

  void meet(Face& face, float radius) {
    auto& [constraint, distance, touched] = face;
    if (!for_any(touched)) return;
    Motion<Real> after = motion_;
    satisfy(constraint, after, friction_, radius);
    constraint.load = either(touched, constraint.load, 0);
    motion_ = {either(touched, after.velocity, motion_.velocity), either(touched, after.spin, motion_.spin)};
    const Real overlap = larger(radius - distance - dot(way_out_, constraint.normal), 0);
    way_out_ = either(touched, way_out_ + constraint.normal * overlap, way_out_);
  }

  std::size_t first_ = 0;
  BasicVec3<Real> centre_;
  BasicSpanPoint<Real> at_;
  Real flare_rate_ = 0;
  Truth<Real> inside_ = {};
  Face floor_or_wall_;
  Face bank_;
  Real friction_ = 0;
  Real restitution_ = 0;
  Real drag_ = 0;
  Motion<Real> motion_;
  BasicVec3<Real> way_out_;
};

// A span of no length holds nothing.
Troughs::Troughs(std::size_t marbles)
    : channel_(marbles),
      start_(marbles),
      course_(marbles),
      rise_(marbles),
      extent_(marbles),
      flare_rate_(marbles),
      touched_along_(marbles),
      best_footing_(marbles) {}

bool Troughs::holds(const SpanPoint& at, float span_length, float clear_height) {
  return is_in_trough(at, span_length, clear_height);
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

void Troughs::report(std::size_t marble, Touch& touch) {
  if (touched_along_[marble] == 0) return;
  const Channel& channel = *channel_[marble];
  touch.on_line = LinePlace{distance_at(channel.span, touched_along_[marble]), channel.on_branch};
  touch.supported = touch.supported || best_footing_[marble] > supporting_normal;
  touched_along_[marble] = 0;
  best_footing_[marble] = 0;
}

// A substep is one long chain of steps, each of which waits for the last. So several registers take each step
// in turn, and the processor works on one while another waits.
template <typename Real, std::size_t Most>
void Troughs::roll_some(Bodies& bodies, std::size_t first, std::size_t end, const PhysicsTuning tuning,
                        std::vector<std::size_t>& strays) {
  std::array<Rolling<Real>, Most> storage;
  while (first < end) {
    const std::span all(storage.data(), std::clamp<std::size_t>((end - first) / width_of<Real>, 1, Most));
    for (Rolling<Real>& each : all) {
      each.advance(*this, bodies, first, tuning);
      first += width_of<Real>;
    }
    for (Rolling<Real>& each : all) each.find_faces(tuning);
    for (Rolling<Real>& each : all) each.apply_forces(bodies, tuning);
    for (std::int32_t pass = 0; pass < 2; ++pass) {
      for (Rolling<Real>& each : all) each.meet_floor_or_wall(tuning.marble_radius);
      for (Rolling<Real>& each : all) each.meet_bank(tuning.marble_radius);
    }
    for (Rolling<Real>& each : all) each.finish(*this, bodies, tuning);
    for (const Rolling<Real>& each : all) each.list_strays(strays);
  }
}

void Troughs::roll(Bodies& bodies, Batch batch, const PhysicsTuning& tuning, std::size_t lanes,
                   std::vector<std::size_t>& strays) {
  strays.clear();
  split_into_lanes(lanes, batch.first, batch.end, [&]<typename Real>(std::size_t first, std::size_t end) {
    this->roll_some<Real, (width_of<Real> > 1 ? 8 : 1)>(bodies, first, end, tuning, strays);
  });
}

}  // namespace marbles
