#include "common/loop/validation.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "common/loop/bearing.h"
#include "common/loop/clearance.h"
#include "common/loop/route.h"
#include "common/loop/solids.h"

namespace marbles {
namespace {

using Faults = std::vector<std::string>;

void report(Faults& faults, const std::string& name, Vec3 where, std::string_view fault) {
  const auto metres = [](float value) { return std::to_string(static_cast<std::int32_t>(value)); };
  faults.push_back(name + " at (" + metres(where.x) + ", " + metres(where.y) + ", " + metres(where.z) + ") " +
                   std::string(fault));
}

void check_route(const Loop& loop, Faults& faults) {
  const Route route(loop);
  std::set<std::size_t> entered;
  for (const Route::Way& way : route.ways()) entered.insert(way.next.begin(), way.next.end());
  for (std::size_t index = 0; index < route.ways().size(); ++index) {
    const auto& [part, lane, next, hole, leads_home] = route.ways()[index];
    const Vec3 where = lane->front().start.position;
    if (lane->back().last == Ending::port && next.empty())
      report(faults, part->name(), where, "has an open exit");
    if (lane->front().first == Ending::port && !entered.contains(index))
      report(faults, part->name(), where, "has an open entry");
    if (hole && !hole->landing) report(faults, part->name(), where, "has a hole over no track");
    if (part < loop.parts.data() + loop.ring_parts && lane == part->lanes.data() && !leads_home) {
      report(faults, part->name(), where, "is on the ring but does not lead to the goal");
    }
  }
}

void check_space(const Loop& loop, Faults& faults) {
  constexpr std::int32_t solid_levels = levels_per_cell / 2;
  Occupancy occupancy;
  for (const Part& part : loop.parts) {
    const std::vector<Claim> claims =
        part.solid ? solid_claims(part.placement, solid_levels) : claims_of(part.placement, solid_levels);
    const Vec3 where = part.lanes.front().front().start.position;
    if (!occupancy.try_claim(claims)) report(faults, part.name(), where, "overlaps another piece");
    if (std::ranges::min(claims, {}, &Claim::low).low < 0)
      report(faults, part.name(), where, "is under the ground");
  }
}

void check_props(const Loop& loop, Faults& faults) {
  constexpr float widest_decor = 1.1F;  // Metres from its middle.
  const Clearance clearance(loop.parts);
  for (const Prop& prop : loop.decor) {
    if (!clearance.is_clear(prop.position, 100, widest_decor))
      report(faults, prop.name, prop.position, "is in the track's way");
  }
  for (const Prop& prop : loop.fittings) {
    if (!clearance.is_clear(prop.position + world_up * 0.3F, prop.position.y + 2, 0.5F))
      report(faults, prop.name, prop.position, "has no room");
  }
  // Each unit of a pillar must stand in the open, and carry another unit or a piece.
  for (std::size_t index = 0; index < loop.supports.size(); ++index) {
    const Prop& unit = loop.supports[index];
    const float top = unit.position.y + unit.stretch;
    const bool topmost = index + 1 == loop.supports.size() || loop.supports[index + 1].position.y == 0;
    if (topmost == clearance.is_clear(unit.position, top + 0.01F, 0.05F)) {
      report(faults, unit.name, unit.position, topmost ? "carries nothing" : "passes through a piece");
    }
  }
}

void check_bearing(const Loop& loop, Faults& faults) {
  if (const Part* part = find_floating_part(loop))
    report(faults, part->name(), part->lanes.front().front().start.position, "floats");
}

}  // namespace

std::vector<std::string> find_faults(const Loop& loop) {
  Faults faults;
  for (const auto check : {check_route, check_space, check_props, check_bearing}) check(loop, faults);
  return faults;
}

std::int64_t lap_length_mm(const Loop& loop) {
  std::int64_t total = 0;
  for (const Part& part : std::span(loop.parts).first(loop.ring_parts)) {
    // A holed end stands for its cup too, and a crossing for both passes.
    const bool twice = is_cap(part.lanes.front().back().last) || part.name() == "cross";
    total += part.lanes.front().back().end_mm * (twice ? 2 : 1);
  }
  return total;
}

}  // namespace marbles
