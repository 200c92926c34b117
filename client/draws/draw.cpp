#include "client/draws/draw.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "client/library/files.h"
#include "client/scene/units.h"

namespace marbles::client {
namespace {

/// Puts those who are present on the grid of the plan's seed.
std::optional<Draw> lined_up(Draw draw, bool skips_winners) {
  RacePlan& plan = draw.plan;
  plan.grid =
      draw_grid(plan.seed, leaving_out(draw.present, skips_winners ? draw.earlier_winners : PersonNames()));
  if (plan.grid.empty()) return std::nullopt;
  if (plan.laps > 0) plan.move_to_loop(plan.laps);
  const std::size_t people = count_people(plan.grid);
  plan.winners = std::min(plan.winners, people);
  plan.teams = std::min(plan.teams, people);
  const std::size_t skipped = count_people(draw.present) - people;
  plan.list_summary =
      skipped > 0 ? "Without " + count_text(static_cast<std::int64_t>(skipped), "earlier winner") : "";
  return draw;
}

}  // namespace

std::optional<Draw> draw_for(const SavedList& list, std::vector<Entrant> entrants,
                             PersonNames earlier_winners, const std::string& seed) {
  const DrawOptions& options = list.options;
  RacePlan plan{&newest_race_edition(), seed, {}};
  if (options.has_winners()) plan.winners = options.winners;
  if (options.kind == DrawKind::order) plan.winners = max_marbles;
  if (options.kind == DrawKind::teams) plan.teams = options.teams;
  plan.last_wins = options.kind == DrawKind::last_wins;
  if (options.is_on_loop) plan.laps = options.laps;
  std::optional<Draw> draw =
      lined_up({plan, leaving_out(std::move(entrants), list.absent), std::move(earlier_winners), list.title},
               options.leaves_out_winners());
  if (draw && !options.is_on_loop)
    draw->plan.finish_mm = finish_mm_for(options.seconds, draw->plan.grid.size());
  return draw;
}

std::optional<Draw> drawn_again(Draw draw, const PersonNames& winners, bool skips_winners,
                                const std::string& seed) {
  draw.plan.seed = seed;
  draw.claimed.reset();
  draw.earlier_winners.insert(winners.begin(), winners.end());
  return lined_up(std::move(draw), skips_winners);
}

Draw read_draw(const std::filesystem::path& file) {
  const auto claimed = read_results(read_file(file, max_results_bytes));
  if (!claimed) throw std::runtime_error(file.filename().string() + ": " + claimed.error());
  return {.plan = claimed->plan, .claimed = *claimed};
}

bool places_everyone(const RacePlan& plan) {
  return plan.teams > 0 || (plan.winners > 1 && plan.winners == count_people(plan.grid));
}

}  // namespace marbles::client
