#include "client/hud/standings_panel.h"

#include <algorithm>

#include "client/hud/hud.h"
#include "client/scene/units.h"
#include "client/ui/text_layout.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

constexpr float standings_padding = 6;
constexpr float seed_height = 20;
constexpr std::size_t most_standings = 16;
constexpr std::int32_t page_ticks = 3 * ticks_per_second;

std::string gap_text(const Standing& standing, const Standing& first, bool is_out) {
  if (standing.finish_tick) return fine_time_text(*standing.finish_tick);
  if (is_out) return "out";
  if (standing.grid == first.grid || first.finish_tick)
    return fmt::format("{} m", standing.distance_mm / 1000);
  const double gap = static_cast<double>(first.distance_mm - standing.distance_mm) / 1000;
  return fmt::format("+{:.{}f} m", gap, gap < 10 ? 1 : 0);
}

}  // namespace

StandingsPanel::StandingsPanel(const WatchedRace& watched, const Rect& room, bool shows_seed,
                               std::optional<std::size_t> first)
    : watched_(&watched), shows_seed_(shows_seed), area_(room) {
  const std::size_t field = watched.marbles();
  const float frame = 2 * standings_padding + (shows_seed ? seed_height : 0);
  const std::size_t rows = std::min({cells_in(room.height - frame, row_height, 0), most_standings, field});
  area_.height = frame + row_height * static_cast<float>(rows);

  const bool pages = rows >= 8 && rows < field && !first && watched.plan().player == nullptr;
  const std::size_t fixed = pages ? (rows + 1) / 2 : rows;
  for (std::size_t row = 0; row < fixed; ++row)
    indices_.push_back(std::min(first.value_or(0), field - rows) + row);
  if (pages) {
    const std::size_t page_rows = rows - fixed;
    const std::size_t page =
        static_cast<std::size_t>(watched.race().tick() / page_ticks) % ((field - fixed - 1) / page_rows + 1);
    const std::size_t start = std::min(fixed + page * page_rows, field - page_rows);
    for (std::size_t row = 0; row < page_rows; ++row) indices_.push_back(start + row);
  }

  if (first || watched.focus() == WatchedRace::Focus::director) return;
  std::size_t own = 0;
  while (standing_at(own).grid != watched.subject()) ++own;
  if (std::ranges::count(indices_, own) > 0) return;
  indices_.back() = own;
  std::ranges::sort(indices_);
}

const Standing& StandingsPanel::standing_at(std::size_t index) const {
  const std::span<const Standing> all = watched_->contest().standings();
  return all[watched_->plan().last_wins ? all.size() - 1 - index : index];
}

Rect StandingsPanel::row_area(std::size_t row) const {
  return {area_.left, area_.top + standings_padding + row_height * static_cast<float>(row), area_.width,
          row_height};
}

std::optional<std::uint32_t> StandingsPanel::racer_at(float x, float y) const {
  for (std::size_t row = 0; row < rows(); ++row) {
    if (row_area(row).holds(x, y)) return standing_at(indices_[row]).grid;
  }
  return std::nullopt;
}

void StandingsPanel::add_row(Overlay& overlay, std::size_t index, Rect row, float rank_width) const {
  const RacePlan& plan = watched_->plan();
  const Standing& standing = standing_at(index);
  const float size = area_.width < 210 ? 13 : 15;
  const float middle = row.middle();
  const bool is_followed =
      standing.grid == watched_->subject() && watched_->focus() != WatchedRace::Focus::director;
  if (is_followed) add_panel(overlay, row.grown(-4, 0), ink::key, 10);
  row = row.grown(-10, 0);
  const std::size_t rank = plan.last_wins ? plan.grid.size() - index : index + 1;
  const bool is_in_prizes = index == 0 || (index < plan.winners && plan.winners < plan.grid.size());
  overlay.add(Label{std::to_string(rank), row.take_left(rank_width, 5).right(), middle, 13,
                    is_in_prizes ? ink::gold : ink::quiet, Align::right});
  add_badge(overlay, row.take_left(16, 6).centre(), middle, 8, watched_->livery(standing.grid));
  const std::string gap =
      gap_text(standing, watched_->contest().standings().front(), watched_->race().racer(standing.grid).out);
  const Rect gap_area = row.take_right(std::max(text_width(gap, 12), 42.F), 2);
  overlay.add(shrunk_to_fit(
      {plan.grid[standing.grid].name, row.left, middle, size, ink::text, Align::left, row.width}));
  overlay.add(
      Label{gap, gap_area.right(), middle, 12, standing.finish_tick ? ink::good : ink::quiet, Align::right});
}

void StandingsPanel::add_to(Overlay& overlay) const {
  add_panel(overlay, area_, ink::panel);
  const std::size_t widest_rank =
      watched_->plan().last_wins || rows() >= 8 ? watched_->marbles() : indices_.back() + 1;
  const float rank_width = text_width(std::to_string(widest_rank), 13);
  for (std::size_t row = 0; row < rows(); ++row) {
    const Rect area = row_area(row);
    if (row > 0 && indices_[row] != indices_[row - 1] + 1)
      add_panel(overlay, {area.left + 12, area.top - 0.75F, area.width - 24, 1.5F}, ink::text.faded(0.3F));
    add_row(overlay, indices_[row], area, rank_width);
  }
  if (!shows_seed_) return;
  const std::string seed = proto::shown_seed(watched_->plan().seed);
  overlay.add(Label{text_width("Seed: " + seed, 12) < area_.width - 16 ? "Seed: " + seed : seed,
                    area_.centre(), area_.bottom() - 15, 12, ink::quiet, Align::centre, area_.width - 8});
}

}  // namespace marbles::client
