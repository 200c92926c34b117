#include "client/hud/race_hud.h"

#include <algorithm>

#include "client/hud/hud.h"
#include "client/scene/units.h"
#include "client/ui/text_layout.h"
#include "common/watch/standings.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

constexpr float row_height = 28;

struct Row {
  std::size_t rank = 0;
  std::uint32_t grid = 0;
};

/// The first few, and the subject wherever it is.
std::vector<Row> rows_of(const WatchedRace& watched, const HudLayout& layout) {
  std::vector<Row> rows;
  for (const Standing& standing : standings_of(watched.race(), layout.most_rows - 1))
    rows.push_back({rows.size() + 1, standing.grid});
  if (std::ranges::count(rows, watched.subject(), &Row::grid) == 0)
    rows.push_back({rank_of(watched.race(), watched.subject()), watched.subject()});
  return rows;
}

std::string gap_text(const Racer& racer, const Racer& first) {
  if (racer.finish_moment)
    return fine_time_text((*racer.finish_moment + moments_per_tick - 1) / moments_per_tick);
  if (racer.out) return "out";
  if (&racer == &first || first.finish_moment) return fmt::format("{} m", racer.progress.distance_mm / 1000);
  const double gap = static_cast<double>(first.progress.distance_mm - racer.progress.distance_mm) / 1000;
  return fmt::format("+{:.{}f} m", gap, gap < 10 ? 1 : 0);
}

/// The rows of the standings, without the panel's padding.
Rect strip_of(const HudLayout& layout, std::size_t rows) {
  const float height = row_height * static_cast<float>(rows);
  if (layout.is_compact) return {layout.list.left, layout.list.top + 4, layout.list.width + 34, height};
  return {layout.standing.left, layout.standing.top + 8, 264, height};
}

void add_strip(Overlay& overlay, const WatchedRace& watched, const HudLayout& layout,
               std::span<const Row> rows) {
  const Race& race = watched.race();
  const float size = layout.is_compact ? 12 : 14;
  const float inset = layout.is_compact ? 4 : 6;
  const float rank_width = text_width(std::to_string(rows.back().rank), size);
  Rect rest = strip_of(layout, rows.size());
  add_panel(overlay, rest.grown(0, layout.is_compact ? 4 : 8));
  for (const auto [rank, grid] : rows) {
    Rect row = rest.take_top(row_height, 0).grown(-inset, 0);
    if (grid == watched.subject()) add_panel(overlay, row, ink::text.faded(0.16F), 10);
    row = row.grown(-inset - 3, 0);
    const float middle = row.middle();
    overlay.add(Label{std::to_string(rank), row.take_left(rank_width, inset).right(), middle, size,
                      rank == 1 ? ink::gold : ink::quiet, Align::right});
    add_badge(overlay, row.take_left(18, inset).centre(), middle, 7.5F, watched.livery(grid));
    const Racer& racer = race.racer(grid);
    const Rect gap = row.take_right(size * 4.3F, 4);
    overlay.add(
        Label{watched.plan().grid[grid].name, row.left, middle, size, ink::text, Align::left, row.width});
    overlay.add(Label{gap_text(racer, race.racer(rows.front().grid)), gap.right(), middle,
                      std::min(size, 13.F), racer.finish_moment ? ink::good : ink::quiet, Align::right});
  }
}

void add_progress(Overlay& overlay, const WatchedRace& watched, const HudLayout& layout) {
  const Race& race = watched.race();
  const std::int64_t finish_mm = watched.plan().finish_mm.value_or(0);
  const bool has_finish = watched.plan().finish_mm.has_value();
  const std::int64_t left_mm = std::clamp<std::int64_t>(finish_mm - race.pack().lead_mm, 0, finish_mm);
  const std::string news = left_mm > 0 ? fmt::format("{} m to go", (left_mm + 999) / 1000)
                                       : fmt::format("{} finished", race.finishers());
  if (layout.is_compact) {
    add_readout(overlay, layout.clock, time_text(race.tick()), ink::text,
                has_finish ? news : clock_remark(layout.clock, proto::shown_seed(watched.plan().seed)));
    return;
  }
  const Rect area{layout.clock.centre() - 100, layout.clock.top, 200, has_finish ? 84.F : 52.F};
  add_panel(overlay, area);
  overlay.add(Label{time_text(race.tick()), area.centre(), area.top + 26, 28, ink::text, Align::centre});
  if (!has_finish) return;
  add_gauge(overlay, {area.left + 18, area.top + 48, 164, 6},
            1 - static_cast<float>(left_mm) / static_cast<float>(finish_mm), ink::gold);
  overlay.add(Label{news, area.centre(), area.top + 68, 13, ink::quiet, Align::centre});
}

void add_subject(Overlay& overlay, const WatchedRace& watched, const HudLayout& layout, std::size_t rank) {
  const std::string& name = watched.plan().grid[watched.subject()].name;
  const std::string place = fmt::format("{} of {}", rank, watched.plan().grid.size());
  if (layout.is_compact) {
    add_readout(overlay, layout.standing, place, rank == 1 ? ink::gold : ink::text, name);
    return;
  }
  const Rect area{layout.dials.left, layout.dials.top - 76, layout.dials.width, 68};
  add_panel(overlay, area);
  add_badge(overlay, area.left + 30, area.middle(), 15, watched.livery(watched.subject()));
  overlay.add(Label{name, area.left + 56, area.top + 22, 15, ink::text, Align::left, 150});
  overlay.add(Label{place, area.left + 56, area.top + 46, 18, rank == 1 ? ink::gold : ink::quiet});
}

/// A marble in front of the camera.
struct Seen {
  float away = 0;
  std::uint32_t grid = 0;
  float x = 0;  ///< In the overlay's units, of its top.
  float y = 0;
};

/// The subject first, and then from the nearest on.
std::vector<Seen> marbles_within(float metres, const WatchedRace& watched, const Camera& camera,
                                 const Overlay& overlay, float blend) {
  const Size size{static_cast<std::int32_t>(overlay.width), static_cast<std::int32_t>(overlay.height)};
  const Vec3 forward = normalized(camera.target - camera.eye);
  const Race& race = watched.race();
  const std::int64_t subject_mm = race.racer(watched.subject()).progress.place.mm;
  std::vector<Seen> seen;
  watched.for_each_shown(blend, [&](std::uint32_t grid, const ShownMarble& marble) {
    const float away = length(marble.position - camera.eye);
    // One that is near but far off along the line is on another storey, and most likely hidden.
    if (away > metres || dot(marble.position - camera.eye, forward) < 1 ||
        static_cast<float>(std::abs(race.racer(grid).progress.place.mm - subject_mm)) > metres * 1000)
      return;
    const ScreenPoint top = project(camera, size, marble.position + world_up * marble.radius);
    seen.push_back(
        {grid == watched.subject() ? 0 : away, grid, top.x * overlay.width, top.y * overlay.height});
  });
  std::ranges::sort(seen, {}, &Seen::away);
  return seen;
}

void add_names(Overlay& overlay, const WatchedRace& watched, const Camera& camera, float blend) {
  constexpr float farthest = 13;  // Metres.
  constexpr float widest = 140;
  // In a large pack the nearest change all the time, and their names would only flicker.
  const std::size_t most = watched.plan().grid.size() > 24 ? 1 : 6;
  const std::vector<Seen> seen = marbles_within(farthest, watched, camera, overlay, blend);
  std::vector<Seen> placed;
  for (const Seen& marble : std::span(seen).first(std::min(most, seen.size()))) {
    // A name floats above the marbles that it would cover, and above the names that are there already.
    Seen label = marble;
    for (const Seen& other : most > 1 ? std::span(seen) : std::span<const Seen>()) {
      const float overlap = bounded((widest * 0.7F - std::abs(other.x - marble.x)) / 30, 0, 1);
      label.y = std::min(label.y, mix(marble.y, std::max(other.y, marble.y - 90), overlap));
    }
    label.y -= most > 1 ? 24 : 44;
    const auto is_covered = [&](const Seen& other) {
      return std::abs(other.x - label.x) < widest && std::abs(other.y - label.y) < 21.5F;
    };
    for (auto under = std::ranges::find_if(placed, is_covered); under != placed.end();
         under = std::ranges::find_if(placed, is_covered))
      label.y = under->y - 22;
    if (marble.y - label.y > 130) continue;
    placed.push_back(label);
    overlay.add(Panel{marble.x - 0.75F, label.y + 10, 1.5F, marble.y - label.y - 12, 0,
                      ink::text.faded(0.5F * bounded((farthest - marble.away) / 3, 0, 1))});
  }
  for (const Seen& label : placed) {
    const float opacity = bounded((farthest - label.away) / 3, 0, 1);
    overlay.add(Label{watched.plan().grid[label.grid].name, label.x, label.y, 13,
                      (label.away == 0 ? ink::gold : ink::text).faded(opacity), Align::centre, widest - 16,
                      ink::panel.faded(1.2F * opacity), 0, /*is_decoration=*/true});
  }
}

}  // namespace

void add_race_hud(Overlay& overlay, const WatchedRace& watched, float blend, HudRoom room) {
  constexpr std::array<const char*, 4> focus_names{"following the hero", "following the leader", "director",
                                                   "following your pick"};
  const HudLayout layout = hud_layout(overlay, room);
  if (layout.is_compact && has_podium(watched)) return;  // That takes all the room.
  const MarbleSnapshot snapshot = snapshot_of(watched.race(), watched.subject());
  const std::vector<Row> rows = rows_of(watched, layout);
  if (!has_podium(watched)) add_names(overlay, watched, watched.marble_view().camera(blend), blend);
  add_fade(overlay, watched.marble_view());
  add_strip(overlay, watched, layout, rows);
  add_progress(overlay, watched, layout);
  add_subject(overlay, watched, layout, std::ranges::find(rows, watched.subject(), &Row::grid)->rank);
  add_dials(overlay, layout, snapshot);
  add_caption(overlay, layout, proto::shown_seed(watched.plan().seed),
              watched.plan().player != nullptr ? "unranked"
                                               : focus_names.at(static_cast<std::size_t>(watched.focus())));
  add_milestone(overlay, watched.marble_view(), snapshot.distance_mm);
}

std::optional<std::uint32_t> racer_at(const WatchedRace& watched, const Display& display, ScreenPoint point,
                                      float blend) {
  const Overlay overlay(display);
  const float x = point.x * overlay.width;
  const float y = point.y * overlay.height;
  const HudLayout layout = hud_layout(overlay);
  const std::vector<Row> rows = rows_of(watched, layout);
  if (const Rect strip = strip_of(layout, rows.size()); strip.holds(x, y))
    return rows[std::min(static_cast<std::size_t>((y - strip.top) / row_height), rows.size() - 1)].grid;

  const std::vector<Seen> seen =
      marbles_within(40, watched, watched.marble_view().camera(blend), overlay, blend);
  const auto miss = [&](const Seen& marble) { return length(Vec2{marble.x - x, marble.y + 8 - y}); };
  const auto nearest = std::ranges::min_element(seen, {}, miss);
  return nearest != seen.end() && miss(*nearest) < 48 ? std::optional(nearest->grid) : std::nullopt;
}

}  // namespace marbles::client
