#include "client/hud/tags.h"

#include <algorithm>
#include <utility>

#include "client/ui/text_layout.h"

namespace marbles::client {
namespace {

/// With its backing.
Rect pill_of(const Label& tag) { return area_of(tag).grown(tag.size * 0.64F, tag.size * 0.3F); }

}  // namespace

std::optional<Label> tag_over(Vec3 point, const Camera& camera, const Overlay& overlay, std::string text,
                              Ink colour) {
  const float ahead = dot(point - camera.eye, normalized(camera.target - camera.eye));
  const float opacity = bounded(std::min(ahead - 3, (30 - length(point - camera.eye)) / 6), 0, 1);
  if (opacity == 0) return std::nullopt;
  const ScreenPoint at = project(
      camera, {static_cast<std::int32_t>(overlay.width), static_cast<std::int32_t>(overlay.height)}, point);
  return Label{std::move(text),
               at.x * overlay.width,
               at.y * overlay.height - 14,
               13,
               colour.faded(opacity),
               Align::centre,
               130,
               ink::panel.faded(opacity),
               0,
               /*is_decoration=*/true};
}

void add_tags(Overlay& overlay, const std::vector<Label>& tags) {
  std::vector<Rect> taken;
  for (const Label& tag : tags) {
    const Rect pill = pill_of(tag);
    if (std::ranges::any_of(taken, [&](const Rect& other) { return other.meets(pill); })) continue;
    taken.push_back(pill);
    overlay.add(tag);
  }
}

}  // namespace marbles::client
