#include "common/loop/loop_track.h"

#include <algorithm>
#include <span>
#include <utility>

#include "common/endless/start.h"
#include "common/kit/profile.h"
#include "common/loop/lap_survey.h"
#include "common/loop/route.h"

namespace marbles {
namespace {

/// Metres from a pocket's rim down to its bottom.
constexpr float pocket_depth = 0.4F;

Vec3 middle_of(const Part& part) { return metres_from({}, part.placement.pose.cell); }

bool has_fitting(const Loop& loop, std::string_view kind, const auto& is_for_part) {
  return std::ranges::any_of(
      loop.fittings, [&](const Prop& prop) { return prop.name.starts_with(kind) && is_for_part(prop); });
}

bool is_roofed(const Loop& loop, const Part& part) {
  const Vec3 on_walls = middle_of(part) + world_up * (floor_thickness + wall_height);
  return has_fitting(loop, "tunnel", [&](const Prop& tunnel) { return tunnel.position == on_walls; });
}

Zone zone_of(const Loop& loop, const Part& part) {
  constexpr float steepest_unaided = 0.24F;  // Any car can start on this grade, in a queue too.
  const auto is_steep = [](const Span& span) {
    return std::max({span.start.grade, span.height.grade(span.length / 2), span.end.grade}) >
           steepest_unaided;
  };
  const auto blows_here = [&](const Prop& fan) {
    return fan.position + at_height(fan.heading * metres_per_cell, 0) == middle_of(part);
  };
  if (std::ranges::any_of(part.lanes.front(), is_steep)) return Zone::lift;
  return has_fitting(loop, "fan", blows_here) ? Zone::boost : Zone::none;
}

void add_zones(Loop& loop) {
  for (Part& part : std::span(loop.parts).first(loop.ring_parts)) {
    const Zone zone = zone_of(loop, part);
    for (Span& span : part.lanes.front()) span.zone = zone;
  }
}

/// Gives each dead end that has no way down a hole with a bottom, so that no stray waits there for long.
std::vector<Vec3> add_pockets(Loop& loop) {
  std::vector<Vec3> pockets;
  const Part* last_hole = nullptr;
  for (Part& part : std::span(loop.parts).subspan(loop.ring_parts)) {
    Span& span = part.lanes.front().front();
    if (span.hole) last_hole = &part;
    // A wide bridge goes on past its hole, with a funnel and then a cap.
    const bool ends_spur =
        last_hole != nullptr && !is_cap(last_hole->lanes.front().front().last) && &part - last_hole <= 2;
    if (!is_cap(span.last) || span.hole || ends_spur) continue;
    span.hole = span.length;
    pockets.push_back(span.end.position - world_up * pocket_depth);
  }
  return pockets;
}

/// No marble could jump a hole that comes straight after another.
void close_second_holes(Loop& loop) {
  constexpr std::int64_t landing_room_mm = 4000;
  std::int64_t since_hole_mm = landing_room_mm;
  for (Part& part : std::span(loop.parts).first(loop.ring_parts)) {
    Span& span = part.lanes.front().front();
    if (since_hole_mm < landing_room_mm && !is_cap(span.last)) span.hole.reset();
    since_hole_mm = span.hole ? 0 : since_hole_mm + part.lanes.front().back().end_mm;
  }
}

std::vector<Chute> chutes_of(const Route& route) {
  std::vector<Chute> chutes;
  for (const Route::Way& way : route.ways()) {
    const Span& span = way.lane->front();
    if (!span.hole) continue;
    const Vec3 top = station_at(span, *span.hole).position;
    const std::optional<Route::Place> landing = way.hole.value_or(Route::Hole{}).landing;
    const Vec3 bottom =
        landing ? station_at(*route.ways()[landing->way].lane, landing->distance_mm).position : top;
    chutes.push_back({top, bottom.y, is_cap(span.last)});
  }
  return chutes;
}

/// A level solid piece is filled out to the corners of its box.
Box plate_of(const Part& part) {
  Box box = box_around(part.lanes.front().front().start.position, 0);
  for (const Rail& lane : part.lanes) {
    for (const Span& span : lane) {
      for (const Station& station : {span.start, span.end}) {
        const Vec3 side = right_of(station) * half_width(station.flare);
        box = merged(box, box_around(station.position + side + world_up * wall_height, 0));
        box = merged(box, box_around(station.position - side - world_up * floor_thickness, 0));
      }
    }
  }
  return box;
}

Solids solids_of(const Loop& loop, const Route& route, const LapSurvey& survey) {
  Solids solids;
  for (std::size_t way = 0; way < route.ways().size();) {
    const Part& part = *route.ways()[way].part;
    const std::span<const SurveyedLane> lanes = std::span(survey.lanes).subspan(way, part.lanes.size());
    way += lanes.size();
    SpanRange own{solids.channel.size(), solids.channel.size()};
    for (const SurveyedLane& lane : lanes) own.end += lane.rail.size();
    const bool roofed = is_roofed(loop, part);
    for (const auto& [rail, on_branch] : lanes) {
      for (const Span& span : rail)
        solids.channel.push_back({span, roofed, on_branch, lanes.size() > 1 ? own : SpanRange{}});
    }
    const HeightCurve& height = part.lanes.front().front().height;
    if (part.solid && own.end > own.first && height.linear == 0 && height.square == 0)
      solids.blocks.push_back({.box = plate_of(part), .cut_by = own});
  }
  return solids;
}

void add_ground(Solids& solids, const std::vector<Vec3>& pockets) {
  constexpr float margin = 12;  // Metres: more than a marble that has left the track rolls.
  for (const Vec3 bottom : pockets) {
    solids.blocks.push_back({{bottom - Vec3{hole_radius, floor_thickness - pocket_depth, hole_radius},
                              bottom + Vec3{hole_radius, 0, hole_radius}}});
  }
  Box ground;
  for (const Channel& channel : solids.channel)
    ground = merged(ground, box_around(channel.span.start.position, margin));
  ground.high.y = 0;
  solids.blocks.push_back({ground});
}

Segment lap_numbered(const LoopTrack& track, std::int32_t index) {
  const std::int64_t start_mm = (index - first_raced_segment) * track.lap_mm();
  const auto move_on = [&](Span& span) {
    span.start_mm += start_mm;
    span.end_mm += start_mm;
  };
  Solids solids = track.lap.terrain.solids();
  for (Channel& channel : solids.channel) move_on(channel.span);
  Segment lap{index, {}, track.lap.rail, track.lap.branches, {{}, std::move(solids)}, track.lap.hash};
  std::ranges::for_each(lap.rail, move_on);
  for (Rail& branch : lap.branches) std::ranges::for_each(branch, move_on);
  return lap;
}

}  // namespace

bool LoopTrack::is_in_junction(const Span& span) const {
  return std::ranges::find(junction_spans, span.start.position) != junction_spans.end();
}

std::shared_ptr<const LoopTrack> lay_loop_track(Loop loop) {
  add_zones(loop);
  close_second_holes(loop);
  std::vector<Vec3> pockets = add_pockets(loop);
  const Route route(loop);
  LapSurvey survey = survey_lap(route);
  std::vector<Chute> chutes = chutes_of(route);
  Solids solids = solids_of(loop, route, survey);
  add_ground(solids, pockets);
  std::vector<Vec3> junction_spans;
  for (const Channel& channel : solids.channel) {
    if (channel.junction.end > 0) junction_spans.push_back(channel.span.start.position);
  }
  Segment lap{first_raced_segment,     {},           std::move(survey.ring), std::move(survey.branches),
              {{}, std::move(solids)}, hash_of(loop)};
  return std::make_shared<const LoopTrack>(LoopTrack{std::move(loop), std::move(lap), std::move(survey.drops),
                                                     std::move(chutes), std::move(pockets),
                                                     std::move(junction_spans)});
}

Course course_of(const CourseTuning& tuning, const std::shared_ptr<const LoopTrack>& track) {
  return {tuning, [track](std::int32_t index) { return lap_numbered(*track, index); }};
}

}  // namespace marbles
