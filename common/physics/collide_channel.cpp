#include <algorithm>
#include <array>
#include <cmath>

#include "common/physics/collide.h"
#include "common/physics/section.h"

namespace marbles {
namespace {

/// One marble against one span.
class Encounter {
 public:
  Encounter(const Channel& channel, Vec3 centre, float reach, Contacts& contacts)
      : channel_(channel), span_(channel.span), centre_(centre), reach_(reach), contacts_(contacts) {}

  void test() {
    if (channel_.roofed) test_roof();
    if (span_.hole && test_hole(station_at(span_, *span_.hole))) return;
    if (is_abreast(span_, centre_)) {
      test_profile(locate(span_, centre_));
    } else if (const float past = ahead_of(span_.end, centre_); past > 0) {
      test_ending(span_.last, span_.end.heading * past);
    } else {
      test_ending(span_.first, span_.start.heading * ahead_of(span_.start, centre_));
    }
  }

 private:
  void add(Vec3 offset) {
    if (const float distance = length(offset); distance > on_surface && distance < reach_)
      contacts_.add({offset * (1 / distance), distance});
  }

  void test_profile(const SpanPoint& at) {
    const Section section(at);
    const auto add_face = [&](std::size_t face, Vec3 normal, float distance) {
      Surface<float> surface{normal, distance};
      if (at.bend != 0 || span_.flare_rate != 0)
        surface = leaned(surface, widening_of(face) * span_.flare_rate, at, section);
      Contact contact{surface.normal, surface.distance};
      if (face <= rim_face) contact.on_line = LinePlace{distance_at(span_, at.along), channel_.on_branch};
      if (contact.distance < reach_) contacts_.add(contact);
    };
    if (section.in_solid()) {
      const std::size_t face = section.nearest_face();
      add_face(face, section.normal_of(face), -length(section.offset_from(face)));
      return;
    }
    constexpr float most_lean = 1.1F;  // A funnel's wall is this much nearer than its section says.
    for (std::size_t face = 0; face < (section.in_trough() ? rim_face : face_count); ++face) {
      const Vec2 offset = section.offset_from(face);
      if (dot(offset, offset) >= reach_ * reach_ * most_lean * most_lean) continue;
      const float distance = length(offset);
      add_face(face,
               distance > on_surface ? section.to_world(offset * (1 / distance)) : section.normal_of(face),
               distance);
    }
  }

  /// `beyond` is the way from the span's end plane to the centre.
  void test_ending(Ending ending, Vec2 beyond) {
    if (ending == Ending::within || ending == Ending::port) return;
    SpanPoint at = locate(span_, centre_);
    if (ending == Ending::bare) {
      const Section section(at);
      add(at_height(beyond, 0) +
          (section.in_solid() ? Vec3{} : section.to_world(section.offset_from(section.nearest_face()))));
      return;
    }
    // A cap is the profile turned about the end of the centreline, or for a square set at right angles.
    const auto test_towards = [&](Vec2 offset) {
      at.side = length(offset);
      at.heading = right_of(offset) * (-1 / at.side);
      test_profile(at);
    };
    const Vec2 beside = right_of(at.heading) * at.side;
    if (ending == Ending::round_cap) {
      test_towards(beyond + beside);
      return;
    }
    const bool outside = std::max(length(beside), length(beyond)) > channel_profile[rim_face].narrow;
    const bool side_is_nearer = length(beside) > length(beyond);
    if (!outside || side_is_nearer) test_profile(at);
    if (!outside || !side_is_nearer) test_towards(beyond);
  }

  /// Over a hole there is only its wall. Returns whether the centre is there.
  bool test_hole(const Station& middle) {
    const Vec2 offset = from_above(centre_ - middle.position);
    const float off_axis = length(offset);
    if (off_axis >= hole_radius) return false;
    if (off_axis < hole_radius - reach_) return true;
    const Vec2 edge = offset * (hole_radius / off_axis);
    const float beside = std::abs(dot(edge, right_of(middle.heading)));
    const float ahead = is_cap(span_.last) ? std::max(dot(edge, middle.heading), 0.F) : 0;
    const float side =
        span_.last == Ending::square_cap ? std::max(beside, ahead) : length(Vec2{beside, ahead});
    const float height = centre_.y - middle.position.y;
    add(at_height(offset - edge,
                  height - std::clamp(height, -floor_thickness, surface_height(side, middle.flare))));
    return true;
  }

  /// The arch is a shell of even thickness around a line of six chords on each side.
  void test_roof() {
    constexpr std::array<Vec2, 7> unit_arch{{{1, 0},
                                             {0.9659258F, 0.258819F},
                                             {0.8660254F, 0.5F},
                                             {0.7071068F, 0.7071068F},
                                             {0.5F, 0.8660254F},
                                             {0.258819F, 0.9659258F},
                                             {0, 1}}};
    const SpanPoint at = locate(span_, centre_);
    if (at.height < wall_height - reach_) return;
    const Section section(at);
    const float beyond =
        std::max(ahead_of(span_.end, centre_), 0.F) + std::min(ahead_of(span_.start, centre_), 0.F);
    const auto corner = [&](std::size_t index) {
      return Vec2{unit_arch[index].x * arch_half_width, wall_height + unit_arch[index].z * arch_height};
    };
    for (std::size_t chord = 0; chord + 1 < unit_arch.size(); ++chord) {
      const Vec2 offset = section.offset_from(corner(chord), corner(chord + 1));
      const float distance = std::max(length(offset), on_surface);
      const Vec3 away = section.to_world(offset * (1 / distance));
      if (beyond == 0 && distance <= arch_thickness / 2 + on_surface)
        contacts_.add({away, distance - arch_thickness / 2});
      add(away * std::max(distance - arch_thickness / 2, 0.F) + at_height(at.heading * beyond, 0));
    }
  }

  const Channel& channel_;
  const Span& span_;
  Vec3 centre_;
  float reach_;
  Contacts& contacts_;
};

}  // namespace

void collide(const Channel& channel, Vec3 centre, float reach, Contacts& contacts) {
  Encounter(channel, centre, reach, contacts).test();
}

}  // namespace marbles
