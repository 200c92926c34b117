#include "client/hud/race_hud.h"

#include <algorithm>

#include "client/hud/hud.h"
#include "client/scene/units.h"
#include "common/watch/standings.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

constexpr float strip_width = 264;
constexpr float row_height = 28;
constexpr float strip_padding = 8;

struct Row {
  std::size_t rank = 0;
  std::uint32_t grid = 0;
};

/// The first few, and the subject wherever it is.
std::vector<Row> rows_of(const WatchedRace& watched) {
  std::vector<Row> rows;
  for (const Standing& standing : standings_of(watched.race(), 8))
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

void add_strip(Overlay& overlay, const WatchedRace& watched, std::span<const Row> rows) {
  const Race& race = watched.race();
  const float rank_width = 10 * static_cast<float>(std::to_string(rows.back().rank).size());
  overlay.add(Panel{hud_margin, hud_margin, strip_width,
                    row_height * static_cast<float>(rows.size()) + 2 * strip_padding, hud_corner,
                    ink::panel});
  float middle = hud_margin + strip_padding + row_height / 2;
  for (const auto [rank, grid] : rows) {
    const float left = hud_margin + 16 + rank_width;
    if (grid == watched.subject())
      overlay.add(Panel{hud_margin + 6, middle - row_height / 2, strip_width - 12, row_height, 10,
                        ink::text.faded(0.16F)});
    overlay.add(
        Label{std::to_string(rank), left, middle, 14, rank == 1 ? ink::gold : ink::quiet, Align::right});
    add_badge(overlay, left + 16, middle, 7.5F, watched.livery(grid));
    overlay.add(Label{watched.plan().grid[grid].name, left + 31, middle, 14, ink::text, Align::left,
                      strip_width - 118 - rank_width});
    overlay.add(Label{gap_text(race.racer(grid), race.racer(rows.front().grid)),
                      hud_margin + strip_width - 14, middle, 13,
                      race.racer(grid).finish_moment ? ink::good : ink::quiet, Align::right});
    middle += row_height;
  }
}

void add_progress(Overlay& overlay, const WatchedRace& watched) {
  const Race& race = watched.race();
  const std::optional<std::int64_t> finish_mm = watched.plan().finish_mm;
  const float centre = overlay.width / 2;
  overlay.add(Panel{centre - 100, hud_margin, 200, finish_mm ? 84.F : 52.F, hud_corner, ink::panel});
  overlay.add(Label{time_text(race.tick()), centre, hud_margin + 26, 28, ink::text, Align::centre});
  if (!finish_mm) return;
  const std::int64_t left_mm = std::clamp<std::int64_t>(*finish_mm - race.pack().lead_mm, 0, *finish_mm);
  overlay.add(Panel{centre - 82, hud_margin + 48, 164, 6, 3, ink::text.faded(0.16F)});
  overlay.add(Panel{centre - 82, hud_margin + 48,
                    164 * (1 - static_cast<float>(left_mm) / static_cast<float>(*finish_mm)), 6, 3,
                    ink::gold});
  overlay.add(Label{left_mm > 0 ? fmt::format("{} m to go", (left_mm + 999) / 1000)
                                : fmt::format("{} finished", race.finishers()),
                    centre, hud_margin + 68, 13, ink::quiet, Align::centre});
}

void add_subject(Overlay& overlay, const WatchedRace& watched, std::size_t rank) {
  const float left = overlay.width - hud_margin - 216;
  const float top = overlay.height - hud_margin - 184;
  overlay.add(Panel{left, top, 216, 68, hud_corner, ink::panel});
  add_badge(overlay, left + 30, top + 34, 15, watched.livery(watched.subject()));
  overlay.add(Label{watched.plan().grid[watched.subject()].name, left + 56, top + 22, 15, ink::text,
                    Align::left, 150});
  overlay.add(Label{fmt::format("{} of {}", rank, watched.plan().grid.size()), left + 56, top + 46, 18,
                    rank == 1 ? ink::gold : ink::quiet});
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
                      ink::panel.faded(1.2F * opacity)});
  }
}

}  // namespace

void add_race_hud(Overlay& overlay, const WatchedRace& watched, float blend) {
  constexpr std::array<const char*, 4> focus_names{"following the hero", "following the leader", "director",
                                                   "following your pick"};
  const MarbleSnapshot snapshot = snapshot_of(watched.race(), watched.subject());
  const std::vector<Row> rows = rows_of(watched);
  if (!has_podium(watched)) add_names(overlay, watched, watched.marble_view().camera(blend), blend);
  add_fade(overlay, watched.marble_view());
  add_strip(overlay, watched, rows);
  add_progress(overlay, watched);
  add_subject(overlay, watched, std::ranges::find(rows, watched.subject(), &Row::grid)->rank);
  add_dials(overlay, snapshot);
  add_caption(overlay, proto::shown_seed(watched.plan().seed),
              watched.plan().player != nullptr ? "unranked"
                                               : focus_names.at(static_cast<std::size_t>(watched.focus())));
  add_milestone(overlay, watched.marble_view(), snapshot.distance_mm);
}

std::optional<std::uint32_t> racer_at(const WatchedRace& watched, const Display& display, ScreenPoint point,
                                      float blend) {
  const Overlay overlay(display);
  const float x = point.x * overlay.width;
  const float y = point.y * overlay.height;
  const std::vector<Row> rows = rows_of(watched);
  if (const float row = (y - hud_margin - strip_padding) / row_height;
      x > hud_margin && x < hud_margin + strip_width && row >= 0 && row < static_cast<float>(rows.size()))
    return rows[static_cast<std::size_t>(row)].grid;

  const std::vector<Seen> seen =
      marbles_within(40, watched, watched.marble_view().camera(blend), overlay, blend);
  const auto miss = [&](const Seen& marble) { return length(Vec2{marble.x - x, marble.y + 8 - y}); };
  const auto nearest = std::ranges::min_element(seen, {}, miss);
  return nearest != seen.end() && miss(*nearest) < 48 ? std::optional(nearest->grid) : std::nullopt;
}

}  // namespace marbles::client
