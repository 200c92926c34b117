#include "client/hud/name_tags.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>

#include "client/ui/text_layout.h"
#include "client/view/sight.h"

namespace marbles::client {
namespace {

constexpr float tagged_metres = 15;
constexpr float tag_size = 14;
constexpr float tag_height = tag_size * 1.6F;
constexpr float widest_name = 130;
constexpr std::size_t most_tags = 12;
/// A tag that has given way stays away this long.
constexpr std::int32_t rest_ticks = 40;

/// A marble in front of the camera.
struct SeenMarble {
  std::uint32_t grid = 0;
  std::int64_t mm = 0;
  Rect disc;
  Vec3 top;
};

std::vector<SeenMarble> marbles_within(float metres, const Overlay& overlay, const WatchedRace& watched,
                                       float blend) {
  const Size size{static_cast<std::int32_t>(overlay.width), static_cast<std::int32_t>(overlay.height)};
  const Camera camera = watched.camera(blend);
  const Vec3 forward = normalized(camera.target - camera.eye);
  const Vec3 up = top_of(camera);
  const Rect picture{0, 0, overlay.width, overlay.height};
  const std::int64_t camera_mm = watched.camera_viewpoint().place.mm;
  std::vector<SeenMarble> seen;
  const auto look_at = [&](std::uint32_t grid, const ShownMarble& marble) {
    if (length(marble.position - camera.eye) > metres || dot(marble.position - camera.eye, forward) < 1)
      return;
    const std::int64_t mm = watched.race().racer(grid).progress.place.mm;
    const ScreenPoint middle = project(camera, size, marble.position);
    const float radius =
        (middle.y - project(camera, size, marble.position + up * marble.radius).y) * overlay.height;
    const Rect point{middle.x * overlay.width, middle.y * overlay.height};
    if (picture.holds(point.left, point.top))
      seen.push_back({grid, mm, point.grown(std::abs(radius)), marble.position + world_up * marble.radius});
  };
  // One that is near but far off along the line is on another storey, and most likely hidden.
  const auto reach_mm = static_cast<std::int64_t>(metres * 1000);
  watched.for_each_shown(blend, look_at, camera_mm - reach_mm, camera_mm + reach_mm);
  return seen;
}

/// The places for a tag, from the best: level by level, straight above its marble and then to either side.
constexpr std::size_t slot_count = 15;

Rect slot_area(std::size_t slot, const Rect& disc, float width) {
  constexpr std::array sides{0.F, 1.F, -1.F};
  const std::size_t level = slot / sides.size();
  const float x = disc.centre() + sides.at(slot % sides.size()) * (width / 2 - tag_height / 2);
  return {x - width / 2, disc.top - 8 - tag_height - static_cast<float>(level) * (tag_height + 5), width,
          tag_height};
}

/// Finds room for one tag after another.
struct TagRoom {
  Rect picture;
  std::vector<Rect> taken;
  std::vector<Rect> pointers = {};
  std::span<const SeenMarble> marbles = {};

  static Rect pointer_of(const Rect& tag, const Rect& disc) {
    return {disc.centre() - 1, tag.bottom(), 2, disc.top - tag.bottom() - 1};
  }

  [[nodiscard]] bool is_free(const Rect& tag) const {
    return picture.holds(tag.left, tag.top) && picture.holds(tag.right(), tag.bottom()) &&
           std::ranges::none_of(taken, [&](const Rect& other) { return tag.grown(1).meets(other); });
  }

  /// A new tag asks for more, so that it is likely to last: it hides no marble, and no line crosses a name.
  [[nodiscard]] bool is_roomy(const Rect& tag, const Rect& disc) const {
    const auto meets = [](const Rect& area) {
      return [area](const Rect& other) { return area.meets(other); };
    };
    return is_free(tag.grown(5, 1.5F)) && std::ranges::none_of(marbles, meets(tag), &SeenMarble::disc) &&
           std::ranges::none_of(pointers, meets(tag)) &&
           std::ranges::none_of(taken, meets(pointer_of(tag, disc)));
  }

  [[nodiscard]] std::optional<std::size_t> find(const Rect& disc, float width, bool is_needed) const {
    std::optional<std::size_t> free;
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
      const Rect tag = slot_area(slot, disc, width);
      if (is_roomy(tag, disc)) return slot;
      if (!free && is_needed && is_free(tag)) free = slot;
    }
    return free;
  }

  /// Where a tag was, if that is still free.
  [[nodiscard]] TagMemory place(TagMemory was, const Rect& disc, float width, bool is_needed,
                                std::int32_t tick) const {
    if (was.slot && is_free(slot_area(*was.slot, disc, width))) return was;
    const std::optional<std::size_t> slot = find(disc, width, is_needed);
    return {slot, slot.has_value() == was.slot.has_value() ? was.since_tick : tick};
  }
};

}  // namespace

void NameTags::add_to(Overlay& overlay, const WatchedRace& watched, float blend,
                      std::span<const Rect> panels) {
  constexpr std::size_t most_tried = 40;
  const std::int32_t tick = watched.race().tick();
  const std::uint32_t star = watched.star();
  std::vector<SeenMarble> seen = marbles_within(tagged_metres, overlay, watched, blend);
  std::erase_if(seen, [&](const SeenMarble& marble) {
    const auto hides = [&](const Rect& panel) {
      return panel.holds(marble.disc.centre(), marble.disc.middle());
    };
    return (watched.plan().player != nullptr && marble.grid == star) || std::ranges::any_of(panels, hides);
  });
  // The star comes first, then those that have a tag already, and then those nearest to the star in the race.
  const std::int64_t star_mm = watched.race().racer(star).progress.place.mm;
  std::ranges::sort(seen, {}, [&](const SeenMarble& marble) {
    const auto memory = memories_.find(marble.grid);
    const bool is_new = memory == memories_.end() || !memory->second.slot;
    return std::tuple(marble.grid != star, is_new,
                      is_new ? std::abs(marble.mm - star_mm) : memory->second.since_tick, marble.grid);
  });

  TagRoom room{Rect{0, 0, overlay.width, overlay.height}.grown(-4), {panels.begin(), panels.end()}, {}, seen};
  const Landscape landscape = landscape_around(watched.camera_viewpoint());
  const Vec3 eye = watched.camera(blend).eye;
  std::map<std::uint32_t, TagMemory> memories;
  std::vector<Label> labels;
  for (const SeenMarble& marble : std::span(seen).first(std::min(seen.size(), most_tried))) {
    const std::string& name = watched.plan().grid[marble.grid].name;
    const float name_width = std::min(text_width(name, tag_size), widest_name);
    const float width = name_width + tag_height * 0.8F;
    const bool is_star = marble.grid == star;
    const auto known = memories_.find(marble.grid);
    // A race that has started again has no past.
    const bool is_known = known != memories_.end() && known->second.since_tick <= tick;
    TagMemory memory = is_known ? known->second : TagMemory{{}, tick - rest_ticks};
    const bool is_due = tick - memory.since_tick >= rest_ticks && labels.size() < most_tags;
    if (memory.slot || is_star || (is_due && is_in_sight(landscape, eye, marble.top)))
      memory = room.place(memory, marble.disc, width, is_star, tick);
    memories[marble.grid] = memory;
    if (!memory.slot) continue;
    const Rect& tag = room.taken.emplace_back(slot_area(*memory.slot, marble.disc, width));
    add_panel(overlay, room.pointers.emplace_back(TagRoom::pointer_of(tag, marble.disc)),
              (is_star ? ink::gold : ink::text).faded(0.75F));
    labels.push_back({name, tag.centre(), tag.middle(), tag_size, is_star ? ink::dark : ink::text,
                      Align::centre, name_width, is_star ? ink::gold : ink::panel, 0,
                      /*is_decoration=*/true});
  }
  for (Label& label : labels) overlay.add(std::move(label));
  memories_ = std::move(memories);
}

std::optional<std::uint32_t> marble_at(const Overlay& overlay, const WatchedRace& watched, float blend,
                                       Vec2 place) {
  constexpr float farthest_miss = 48;
  const std::vector<SeenMarble> seen = marbles_within(40, overlay, watched, blend);
  const auto miss = [&](const SeenMarble& marble) {
    return length(Vec2{marble.disc.centre(), marble.disc.middle()} - place);
  };
  const auto nearest = std::ranges::min_element(seen, {}, miss);
  return nearest != seen.end() && miss(*nearest) < farthest_miss ? std::optional(nearest->grid)
                                                                 : std::nullopt;
}

}  // namespace marbles::client
