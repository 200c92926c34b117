#include "common/endless/planner.h"

#include <algorithm>
#include <utility>

#include "common/endless/clauses.h"
#include "common/endless/start.h"
#include "common/kit/kit.h"

namespace marbles {
namespace {

class Planner {
 public:
  Planner(const CourseTuning& tuning, std::int32_t index, Pose entry, Occupancy& occupancy, Rng rng)
      : tuning_(tuning),
        index_(index),
        entry_level_(entry.cell.level),
        pose_(entry),
        occupancy_(occupancy),
        rng_(rng) {}

  std::optional<Plan> plan() && {
    const bool home = index_ == first_raced_segment;
    if (!try_add(runway(tuning_.runway_cells), home)) return std::nullopt;

    bool island_owed = (index_ - first_raced_segment) % tuning_.islands.every == 0;
    const std::int32_t island_after = home ? 0 : rng_.between(0, tuning_.segment_cells / 2);
    while (island_owed || !long_enough() || !low_enough()) {
      const bool island = island_owed && cells() >= island_after;
      if (!retry(island ? &Planner::try_island : &Planner::try_clause)) return std::nullopt;
      island_owed = island_owed && !island;
    }
    return std::move(plan_);
  }

 private:
  [[nodiscard]] std::int32_t cells() const { return static_cast<std::int32_t>(plan_.path.steps.size()); }
  [[nodiscard]] bool long_enough() const { return cells() >= tuning_.segment_cells; }
  [[nodiscard]] bool low_enough() const { return entry_level_ - pose_.cell.level >= tuning_.least_descent; }

  bool retry(bool (Planner::*try_once)()) {
    for (std::int32_t draw = 0; draw < tuning_.draws; ++draw) {
      if ((this->*try_once)()) return true;
    }
    return false;
  }

  bool try_island() { return try_add(draw_island_run(rng_, tuning_.islands), true); }

  bool try_clause() {
    const Weight& drawn =
        rng_.pick(tuning_.clauses, [&](const Weight& weight) { return weight_in(weight, index_, tuning_); });
    const Clause& clause = clause_named(drawn.name);
    const Path path = clause.draw(rng_);
    // A segment that is long enough goes on only to lose height, which also bounds its length.
    if (long_enough() && poses_along(path, {}).back().cell.level >= 0) return false;
    if (!try_add(path, false)) return false;
    if (!clause.feature.empty()) plan_.features.push_back(clause.feature);
    return true;
  }

  bool try_add(const Path& path, bool on_island) {
    Occupancy::Transaction transaction(occupancy_);
    const std::vector<Pose> poses = poses_along(path, pose_);
    if (!claim_path(occupancy_, path, pose_, tuning_.headroom) || leads_into_pocket(poses.back()))
      return false;
    transaction.commit();

    if (on_island) {
      for (std::size_t step = 0; step < path.steps.size(); ++step)
        plan_.island_run.push_back(poses[step].cell);
    }
    plan_.path.append(path);
    pose_ = poses.back();
    return true;
  }

  /// The pocket guard: there must be room to go straight on.
  [[nodiscard]] bool leads_into_pocket(Pose pose) const {
    for (std::int32_t ahead = 0; ahead < tuning_.runway_cells; ++ahead) {
      const Cell cell = facing(pose, Cell{ahead, 0, 0});
      if (!occupancy_.is_free({cell.x, cell.z, cell.level, cell.level + tuning_.headroom})) return true;
    }
    return false;
  }

  const CourseTuning& tuning_;
  std::int32_t index_;
  std::int32_t entry_level_;
  Pose pose_;
  Occupancy& occupancy_;
  Rng rng_;
  Plan plan_;
};

}  // namespace

std::optional<Plan> plan_segment(const CourseTuning& tuning, std::int32_t index, Pose entry,
                                 Occupancy& occupancy, Rng rng) {
  const Occupancy::Transaction scratch(occupancy);
  return Planner(tuning, index, entry, occupancy, rng).plan();
}

Plan plan_fallback(const CourseTuning& tuning, Pose entry, const Occupancy& occupancy) {
  const Piece& half_turn = piece_named("helix-large-half-left");
  const std::int32_t depth =
      std::max(entry.cell.level - occupancy.lowest_level() + tuning.headroom, tuning.least_descent);
  constexpr std::int32_t run_out_cells = 4;

  Plan plan{runway(tuning.runway_cells), {}, {"helix"}};
  plan.path.reserve(half_turn, static_cast<std::size_t>((depth + levels_per_cell - 1) / levels_per_cell));
  plan.path.append(runway(run_out_cells));
  return plan;
}

}  // namespace marbles
