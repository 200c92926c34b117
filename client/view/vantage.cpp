#include "client/view/vantage.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "client/view/features.h"
#include "client/view/sight.h"

namespace marbles::client {
namespace {

using Stretch = std::array<Vec3, 10>;

/// Trees stand up to 3 m over an island, and are no solids, so the ground must be that far down.
bool has_room_for_camera(const Landscape& landscape, Vec3 eye) {
  return landscape.contacts_at(eye, 1).all().empty() && is_in_sight(landscape, eye, eye - world_up * 3.5F);
}

/// One for each point that is seen, and up to about two more for the angle that they are spread over.
float merit_of(Vec3 eye, const Stretch& stretch, const Landscape& landscape) {
  float merit = 0;
  Vec3 before = normalized(stretch.front() - eye);
  for (const Vec3 point : stretch) {
    const Vec3 ray = normalized(point - eye);
    merit += (is_in_sight(landscape, point, eye) ? 1.F : 0.F) + std::min(length(ray - before), 0.2F);
    before = ray;
  }
  // Marbles that come towards the camera are better than those that leave it.
  return merit + 0.5F * dot(normalized(eye - stretch.front()), limited(stretch.back() - stretch.front(), 1));
}

bool is_set_piece(const Span& span) {
  const float steepness = std::abs(span.start.grade);
  return span.airborne || span.hole.has_value() || steepness > (span.curvature != 0 ? 0.1F : 0.6F);
}

}  // namespace

std::optional<Vantage> vantage_over(const Viewpoint& view, std::int64_t from_mm, std::int64_t to_mm,
                                    bool is_on_loop) {
  // A loop's island is no solid either. Its hills and their trees reach this many metres.
  const float lowest = is_on_loop ? 7.F : -std::numeric_limits<float>::infinity();
  constexpr std::int32_t sides = 10;
  Stretch stretch;
  Vec3 middle;
  for (std::int64_t step = 0; Vec3 & point : stretch) {
    const std::int64_t mm = from_mm + (to_mm - from_mm) * step++ / (std::ssize(stretch) - 1);
    point = view.course.station_at({mm}, view.origin).position + world_up * 0.25F;
    middle += point * (1 / static_cast<float>(stretch.size()));
  }
  float radius = 0;
  for (const Vec3 point : stretch) radius = std::max(radius, length(point - middle));

  const Landscape landscape = landscape_around(view);
  std::optional<Vantage> best;
  float best_merit = 8;
  // The lower view comes first and has a start on the other, as it has the sky in it.
  for (const float pitch : {0.42F, 0.75F}) {
    for (std::int32_t side = 0; side < sides; ++side) {
      const Vec2 bearing = direction(2 * pi * static_cast<float>(side) / sides);
      Vec3 eye = middle + at_height(bearing * std::cos(pitch), std::sin(pitch)) * (3.5F + 0.75F * radius);
      eye.y = std::max(eye.y, lowest);
      if (!has_room_for_camera(landscape, eye)) continue;
      const float merit = merit_of(eye, stretch, landscape) - pitch;
      if (merit <= best_merit) continue;
      best_merit = merit;
      best = Vantage{to_mm, view.origin, eye, middle};
    }
  }
  return best;
}

std::optional<std::int64_t> set_piece_ahead(const Viewpoint& view) {
  constexpr std::int64_t nearest_mm = 3000;
  constexpr std::int64_t farthest_mm = 7000;
  const std::int64_t here_mm = view.place.mm;
  std::optional<std::int64_t> found;
  view.course.for_each_span(here_mm, here_mm + farthest_mm, [&](const Span& span, const Segment&) {
    if (!found && is_set_piece(span)) found = span.start_mm;
  });
  for (const Feature feature : {Feature::pins, Feature::fans}) {
    if (!found) found = find_ahead(feature, view);
  }
  return found && *found >= here_mm + nearest_mm && *found <= here_mm + farthest_mm ? found : std::nullopt;
}

}  // namespace marbles::client
