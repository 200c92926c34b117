#include "common/loop/bearing.h"

#include <algorithm>

#include "common/kit/profile.h"

namespace marbles {

const Part* find_floating_part(const Loop& loop) {
  constexpr float longest_overhang = 7;  // Metres.
  constexpr float on_ground = floor_thickness + 0.25F;
  struct Aloft {
    const Part* part;
    Vec3 point;
  };

  std::vector<Vec3> borne;
  borne.reserve(loop.supports.size());
  for (const Prop& unit : loop.supports) borne.push_back(unit.position + world_up * unit.stretch);
  std::vector<Aloft> aloft;
  for (const Part& part : loop.parts) {
    for (const Rail& lane : part.lanes) {
      for (const Span& span : lane) {
        const Vec3 point = span.end.position;
        part.solid || point.y < on_ground ? borne.push_back(point) : aloft.push_back({&part, point});
      }
    }
  }
  const auto floating = std::ranges::find_if(aloft, [&](const Aloft& place) {
    return std::ranges::none_of(borne, [&](Vec3 other) {
      return dot(other - place.point, other - place.point) < longest_overhang * longest_overhang;
    });
  });
  return floating == aloft.end() ? nullptr : floating->part;
}

}  // namespace marbles
