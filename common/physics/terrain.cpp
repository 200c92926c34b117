#include "common/physics/terrain.h"

#include <cmath>
#include <limits>
#include <utility>

#include "common/kit/profile.h"
#include "common/physics/collide.h"

namespace marbles {
namespace {

std::vector<Box> bounds_of(const Solids& solids) {
  std::vector<Box> boxes;
  for (const Channel& channel : solids.channel) {
    boxes.push_back(bounds_of(channel.span));
    if (channel.roofed) boxes.back().high.y += arch_height + arch_thickness;
  }
  for (const Block& block : solids.blocks) boxes.push_back(block.box);
  for (const Pin& pin : solids.pins)
    boxes.push_back(
        merged(box_around(pin.foot, pin.radius), box_around(pin.foot + world_up * pin.height, 0)));
  return boxes;
}

/// A lane reaches a little past its ports, where the next piece carries it on. Otherwise the flank of another
/// lane, flush with the port, would close it.
bool is_near(const Span& span, Vec3 point) {
  const auto overhang = [](Ending ending) { return ending == Ending::port ? 0.25F : 1e-3F; };
  return ahead_of(span.end, point) <= overhang(span.last) &&
         ahead_of(span.start, point) >= -overhang(span.first);
}

}  // namespace

Terrain::Terrain(Cell origin, Solids solids)
    : origin_(origin), solids_(std::move(solids)), index_(bounds_of(solids_)) {}

void Terrain::collide(std::size_t solid, Vec3 centre, float reach, Contacts& contacts) const {
  if (solid < solids_.channel.size()) {
    const Channel& channel = solids_.channel[solid];
    const bool in_junction = channel.junction.end > 0;
    if (in_junction && offset_from({solid, solid + 1}, centre) > offset_from(channel.junction, centre))
      return;
    marbles::collide(channel, centre, reach, contacts);
    return;
  }
  solid -= solids_.channel.size();
  if (solid >= solids_.blocks.size()) {
    marbles::collide(solids_.pins[solid - solids_.blocks.size()], centre, reach, contacts);
    return;
  }
  const Block& block = solids_.blocks[solid];
  const float mid_rim = (channel_profile[rim_face].narrow + half_width(0)) / 2;
  if (offset_from(block.cut_by, centre) > mid_rim) marbles::collide(block, centre, reach, contacts);
}

float Terrain::offset_from(SpanRange spans, Vec3 point) const {
  float nearest = std::numeric_limits<float>::max();
  for (std::size_t index = spans.first; index < spans.end; ++index) {
    const Span& span = solids_.channel[index].span;
    if (is_near(span, point)) nearest = std::min(nearest, std::abs(locate(span, point).side));
  }
  return nearest;
}

}  // namespace marbles
