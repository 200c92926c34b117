#include "common/loop/route.h"

#include <algorithm>
#include <cmath>

#include "common/kit/profile.h"

namespace marbles {
namespace {

bool joins(const Span& before, const Span& after) {
  constexpr float rounding = 1e-3F;
  return before.last == Ending::port && after.first == Ending::port &&
         length(before.end.position - after.start.position) < rounding &&
         length(forward_of(before.end) - forward_of(after.start)) < rounding &&
         std::abs(before.end.flare - after.start.flare) < rounding;
}

}  // namespace

Route::Route(const Loop& loop) {
  for (const Part& part : loop.parts) {
    for (const Rail& lane : part.lanes) ways_.push_back({&part, &lane, {}, {}});
  }
  for (Way& way : ways_) {
    for (std::size_t other = 0; other < ways_.size(); ++other) {
      if (joins(way.lane->back(), ways_[other].lane->front())) way.next.push_back(other);
    }
    if (const Span& span = way.lane->front(); span.hole) {
      way.hole = {distance_at(span, *span.hole), landing_under(station_at(span, *span.hole).position)};
    }
  }
  find_ways_home();
}

std::optional<Route::Place> Route::landing_under(Vec3 point) const {
  constexpr float off_centre = 0.01F;
  std::optional<Place> landing;
  SpanPoint highest{.height = point.y, .heading = {}};
  for (std::size_t way = 0; way < ways_.size(); ++way) {
    for (const Span& span : *ways_[way].lane) {
      if (!is_abreast(span, point)) continue;
      const SpanPoint at = locate(span, point);
      if (at.height < floor_thickness || at.height >= highest.height ||
          std::abs(at.side) > half_width(at.flare))
        continue;
      highest = at;
      landing = Place{way, distance_at(span, at.along)};
    }
  }
  return std::abs(highest.side) < off_centre ? landing : std::nullopt;
}

void Route::find_ways_home() {
  const auto is_home = [&](std::size_t way) { return way == 0 || ways_[way].leads_home; };
  const auto lands_home = [&](const Hole& hole) { return hole.landing && is_home(hole.landing->way); };
  for (bool grew = true; grew;) {
    grew = false;
    for (std::size_t left = ways_.size(); left > 0; --left) {
      auto& way = ways_[left - 1];
      if (way.leads_home) continue;
      way.leads_home = std::ranges::any_of(way.next, is_home) || (way.hole && lands_home(*way.hole));
      grew = grew || way.leads_home;
    }
  }
}

std::vector<std::size_t> Route::choices_after(std::size_t way) const {
  std::vector<std::size_t> choices = ways_[way].next;
  std::erase_if(choices, [&](std::size_t next) { return !ways_[next].leads_home; });
  return choices;
}

}  // namespace marbles
