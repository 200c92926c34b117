#pragma once

#include <cstdint>
#include <optional>

#include "common/kit/zone.h"
#include "common/math/box.h"
#include "common/math/trig.h"
#include "common/math/vec.h"

namespace marbles {

/// Height gained over a distance, as a cubic through zero.
struct HeightCurve {
  float linear = 0;
  float square = 0;
  float cube = 0;

  [[nodiscard]] constexpr float rise(float along) const {
    return along * (linear + along * (square + along * cube));
  }
  [[nodiscard]] constexpr float grade(float along) const {
    return linear + along * (2 * square + along * 3 * cube);
  }
  /// How fast the grade changes: negative over a crest.
  [[nodiscard]] constexpr float bend(float along) const { return 2 * square + along * 6 * cube; }
  /// The rest of the curve, taking `along` as its new start.
  [[nodiscard]] constexpr HeightCurve from(float along) const {
    return {grade(along), bend(along) / 2, cube};
  }
};

/// A place on the centreline, on the channel's floor.
struct Station {
  Vec3 position;
  Vec2 heading{1, 0};
  float grade = 0;
  float flare = 0;
  Zone zone = Zone::none;
};

inline Vec3 forward_of(const Station& station) {
  return normalized(at_height(station.heading, station.grade));
}
inline Vec3 right_of(const Station& station) { return at_height(right_of(station.heading), 0); }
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

Station station_at(const Span& span, float along);

/// `along` is clamped to the span.
std::int64_t distance_at(const Span& span, float along);

/// A box that holds the span's stretch of channel.
Box bounds_of(const Span& span);

/// How far `point` is in front of the upright plane through a station.
constexpr float ahead_of(const Station& station, Vec3 point) {
  return dot(from_above(point - station.position), station.heading);
}

/// Whether a point is between the planes through a span's stations. Neighbouring spans overlap by a
/// millimetre, so that rounding opens no crack between them.
constexpr bool is_abreast(const Span& span, Vec3 point) {
  constexpr float seam_overlap = 1e-3F;
  return ahead_of(span.end, point) <= seam_overlap && ahead_of(span.start, point) >= -seam_overlap;
}

/// A point in the coordinates of a span.
struct SpanPoint {
  float along = 0;
  float side = 0;    ///< Right of the centreline.
  float height = 0;  ///< Above the floor.
  Vec2 heading;
  float grade = 0;  ///< At this distance from the centreline: the inside of a helix is steeper.
  float bend = 0;   ///< How fast that grade changes.
  float flare = 0;
};

/// Exact for a point that is abreast of the span.
inline SpanPoint locate(const Span& span, Vec3 point) {
  constexpr float nearest_to_pivot = 1e-3F;
  constexpr float widest_ratio = 0.5F;  // A little over tan 22.5°.

  const Vec3 offset = point - span.start.position;
  const float ahead = dot(from_above(offset), span.start.heading);
  const float across = dot(from_above(offset), right_of(span.start.heading));

  // The point as seen from the arc's centre, in radii. On a straight this is (1, 0).
  const float outward = larger(1 - span.curvature * across, nearest_to_pivot);
  const float onward = bounded(span.curvature * ahead, -widest_ratio * outward, widest_ratio * outward);
  const float radii = std::sqrt(outward * outward + onward * onward);

  const float along = bounded(ahead / outward * arctan_over_ratio(onward / outward), 0.F, span.length);
  return {.along = along,
          .side = (2 * across - span.curvature * (ahead * ahead + across * across)) / (1 + radii),
          .height = offset.y - span.height.rise(along),
          .heading = facing(span.start.heading, Vec2{outward, onward} * (1 / radii)),
          .grade = span.height.grade(along) / radii,
          .bend = span.height.bend(along) / (radii * radii),
          .flare = span.start.flare + span.flare_rate * along};
}

}  // namespace marbles
