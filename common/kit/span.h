#pragma once

#include <cstdint>
#include <optional>

#include "common/kit/zone.h"
#include "common/math/box.h"
#include "common/math/trig.h"
#include "common/math/vec.h"

namespace marbles {

/// Height gained over a distance, as a cubic through zero.
template <typename Real>
struct BasicHeightCurve {
  Real linear = 0;
  Real square = 0;
  Real cube = 0;

  [[nodiscard]] constexpr Real rise(Real along) const {
    return along * (linear + along * (square + along * cube));
  }
  [[nodiscard]] constexpr Real grade(Real along) const {
    return linear + along * (2 * square + along * 3 * cube);
  }
  /// How fast the grade changes: negative over a crest.
  [[nodiscard]] constexpr Real bend(Real along) const { return 2 * square + along * 6 * cube; }
  /// The rest of the curve, taking `along` as its new start.
  [[nodiscard]] constexpr BasicHeightCurve from(Real along) const {
    return {grade(along), bend(along) / 2, cube};
  }
};
using HeightCurve = BasicHeightCurve<float>;

/// A place on the centreline, on the channel's floor.
template <typename Real>
struct BasicStation {
  BasicVec3<Real> position;
  BasicVec2<Real> heading{1, 0};
  Real grade = 0;
  Real flare = 0;
  Zone zone = Zone::none;  ///< Only a single station has one.
};
using Station = BasicStation<float>;

template <typename Real>
inline BasicVec3<Real> forward_of(const BasicStation<Real>& station) {
  return normalized(at_height(station.heading, station.grade));
}
template <typename Real>
inline BasicVec3<Real> right_of(const BasicStation<Real>& station) {
  return at_height(right_of(station.heading), 0);
}
inline Vec3 up_of(const Station& station) { return cross(right_of(station), forward_of(station)); }

/// What a span's channel comes to at one of its ends.
enum class Ending : std::uint8_t {
  within,  ///< More of the same piece.
  port,    ///< Where another piece joins on.
  bare,    ///< A port that nothing joins, so its cut face is exposed.
  round_cap,
  square_cap,
};

constexpr bool is_cap(Ending ending) { return ending == Ending::round_cap || ending == Ending::square_cap; }

/// The rail from one station to the next: an exact arc or straight of at most 22.5° and one cell. Lengths
/// are metres, and `along` is measured from above.
struct Span {
  Station start;
  Station end;
  float length = 0;
  float curvature = 0;  ///< One over the radius, positive to the right.
  HeightCurve height;
  float flare_rate = 0;       ///< For each metre.
  std::int64_t start_mm = 0;  ///< Distance along the line, slopes included.
  std::int64_t end_mm = 0;
  Ending first = Ending::within;
  Ending last = Ending::within;
  std::optional<float> hole;  ///< How far along the floor has one.
  bool airborne = false;      ///< It crosses a gap, and has no channel.
  Zone zone = Zone::none;
};

/// What of a span gives its centreline and its width, for several marbles' spans at once. Where a template
/// takes a `Shape`, it is this or a `Span`.
template <typename Real>
struct SpanShape {
  BasicStation<Real> start;
  Real length = 0;
  Real curvature = 0;
  BasicHeightCurve<Real> height;
  Real flare_rate = 0;
};

template <typename Shape, typename Real>
inline BasicStation<Real> station_on(const Shape& span, Real along) {
  // The chord of an arc points halfway through its turn. This form stays accurate as the arc straightens.
  const Real angle = span.curvature * along / 2;
  const Real shortening = sine_over_angle(angle);
  const BasicVec2<Real> half_turn{small_cosine(angle), angle * shortening};
  const Real chord = along * shortening;
  const BasicVec2<Real> chord_heading = facing(span.start.heading, half_turn);
  return {span.start.position + at_height(chord_heading * chord, span.height.rise(along)),
          facing(chord_heading, half_turn), span.height.grade(along),
          span.start.flare + span.flare_rate * along};
}

/// With the span's zone.
Station station_at(const Span& span, float along);

/// `along` is clamped to the span.
inline std::int64_t distance_at(const Span& span, float along) {
  const float share = bounded(along / span.length, 0, 1);
  return span.start_mm + static_cast<std::int64_t>(share * static_cast<float>(span.end_mm - span.start_mm));
}

/// The reverse, also clamped.
inline float along_at(const Span& span, std::int64_t distance_mm) {
  const float share =
      static_cast<float>(distance_mm - span.start_mm) / static_cast<float>(span.end_mm - span.start_mm);
  return bounded(share, 0, 1) * span.length;
}

/// A box that holds the span's stretch of channel.
Box bounds_of(const Span& span);

/// How far `point` is in front of the upright plane through a station.
template <typename Real>
constexpr Real ahead_of(const BasicStation<Real>& station, Like<BasicVec3<Real>> point) {
  return dot(from_above(point - station.position), station.heading);
}

/// Whether a point is between the planes through a span's stations. Neighbouring spans overlap by a
/// millimetre, so that rounding opens no crack between them.
constexpr bool is_abreast(const Span& span, Vec3 point) {
  constexpr float seam_overlap = 1e-3F;
  return ahead_of(span.end, point) <= seam_overlap && ahead_of(span.start, point) >= -seam_overlap;
}

/// A point in the coordinates of a span.
template <typename Real>
struct BasicSpanPoint {
  Real along = 0;
  Real side = 0;    ///< Right of the centreline.
  Real height = 0;  ///< Above the floor.
  BasicVec2<Real> heading;
  Real grade = 0;  ///< At this distance from the centreline: the inside of a helix is steeper.
  Real bend = 0;   ///< How fast that grade changes.
  Real flare = 0;
};
using SpanPoint = BasicSpanPoint<float>;

/// Exact for a point that is abreast of the span.
template <typename Shape, typename Real = float>
inline BasicSpanPoint<Real> locate(const Shape& span, BasicVec3<Real> point) {
  constexpr float nearest_to_pivot = 1e-3F;
  constexpr float widest_ratio = 0.5F;  // A little over tan 22.5°.

  const BasicVec3<Real> offset = point - span.start.position;
  const Real ahead = dot(from_above(offset), span.start.heading);
  const Real across = dot(from_above(offset), right_of(span.start.heading));

  // The point as seen from the arc's centre, in radii, and that distance.
  const auto seen_at = [&](Real outward, Real onward, Real radii, Real arc_over_tangent) {
    const Real along = bounded(ahead / outward * arc_over_tangent, 0.F, span.length);
    return BasicSpanPoint<Real>{
        .along = along,
        .side = (2 * across - span.curvature * (ahead * ahead + across * across)) / (1 + radii),
        .height = offset.y - span.height.rise(along),
        .heading = facing(span.start.heading, BasicVec2<Real>{outward, onward} * (1 / radii)),
        .grade = span.height.grade(along) / radii,
        .bend = span.height.bend(along) / (radii * radii),
        .flare = span.start.flare + span.flare_rate * along};
  };
  if (!for_any(span.curvature != 0)) return seen_at(1, span.curvature * ahead, 1, 1);

  const Real outward = larger(1 - span.curvature * across, nearest_to_pivot);
  const Real onward = bounded(span.curvature * ahead, -widest_ratio * outward, widest_ratio * outward);
  return seen_at(outward, onward, square_root(outward * outward + onward * onward),
                 arctan_over_ratio(onward / outward));
}

}  // namespace marbles
