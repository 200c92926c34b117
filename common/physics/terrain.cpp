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

bool is_plain(const Channel& channel) {
  const auto leads_on = [](Ending ending) { return ending == Ending::within || ending == Ending::port; };
  return channel.junction.end == 0 && !channel.span.hole && leads_on(channel.span.first) &&
         leads_on(channel.span.last);
}

std::vector<std::optional<float>> clear_heights_of(const Solids& solids, const BoxIndex& index) {
  constexpr float open_air = 1.25F;  // Metres. Every piece claims more.
  constexpr float under_cover = wall_height - 0.125F;
  const std::size_t spans = solids.channel.size();
  std::vector<std::optional<float>> heights(spans);
  for (std::size_t solid = 0; solid < spans; ++solid) {
    if (is_plain(solids.channel[solid])) heights[solid] = open_air;
  }
  const auto limit_near = [&](std::size_t obstacle, std::optional<float> height) {
    index.for_each_in(index.box(obstacle), [&](std::size_t solid) {
      if (solid < spans && heights[solid]) heights[solid] = height;
    });
  };
  for (std::size_t solid = 0; solid < spans; ++solid) {
    // A cup has the piece that drains into it for a roof.
    if (solids.channel[solid].roofed || is_cap(solids.channel[solid].span.first))
      limit_near(solid, under_cover);
  }
  for (std::size_t pin = 0; pin < solids.pins.size(); ++pin)
    limit_near(spans + solids.blocks.size() + pin, std::nullopt);
  return heights;
}

}  // namespace

Terrain::Terrain(Cell origin, Solids solids)
    : origin_(origin),
      solids_(std::move(solids)),
      index_(bounds_of(solids_)),
      clear_heights_(clear_heights_of(solids_, index_)) {}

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
