#include "common/kit/footprint.h"

#include <algorithm>
#include <cmath>

#include "common/kit/profile.h"
#include "common/kit/rail.h"

namespace marbles {
namespace {

constexpr std::int32_t samples_per_span = 6;
/// Metres. Keeps a face that lies on a cell's border out of the cell beyond.
constexpr float inset = 0.002F;

void include(std::vector<Claim>& footprint, Vec3 point) {
  const float underside = point.y - floor_thickness;
  const Claim sample{cell_holding(point.x), cell_holding(point.z),
                     static_cast<std::int32_t>(std::floor((underside + inset) / metres_per_level)),
                     static_cast<std::int32_t>(std::ceil((underside - inset) / metres_per_level))};
  const auto known = std::ranges::find_if(
      footprint, [&](const Claim& claim) { return claim.x == sample.x && claim.z == sample.z; });
  if (known == footprint.end()) {
    footprint.push_back(sample);
  } else {
    known->low = std::min(known->low, sample.low);
    known->high = std::max(known->high, sample.high);
  }
}

/// A cap needs no samples: it stays in the cell that its span ends in.
void include(std::vector<Claim>& footprint, const Span& span) {
  for (std::int32_t sample = 0; sample <= samples_per_span; ++sample) {
    const float share = static_cast<float>(sample) / samples_per_span;
    const Station station = station_at(span, mix(inset, span.length - inset, share));
    const Vec3 edge = right_of(station) * (half_width(station.flare) - inset);
    for (const float side : {-1.F, -0.5F, 0.F, 0.5F, 1.F}) include(footprint, station.position + edge * side);
  }
}

/// Adds a margin for easing, which never takes a piece beyond its own lowest and highest level.
void widen(std::vector<Claim>& footprint) {
  const std::int32_t lowest = std::ranges::min(footprint, {}, &Claim::low).low;
  const std::int32_t highest = std::ranges::max(footprint, {}, &Claim::high).high;
  for (Claim& claim : footprint) {
    claim.low = std::max(claim.low - 1, lowest);
    claim.high = std::min(claim.high + 1, highest);
  }
}

}  // namespace

std::vector<Claim> measure_footprint(const Piece& piece) {
  std::vector<Claim> footprint;
  const Part part = lay_part({&piece, {}}, {});
  for (const Rail& lane : part.lanes) {
    for (const Span& span : lane) include(footprint, span);
  }
  widen(footprint);
  return footprint;
}

}  // namespace marbles
