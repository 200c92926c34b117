#include "client/screens/play/run_report.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/core.h>

#include <algorithm>

#include "client/scene/units.h"
#include "common/run/crossing.h"

namespace marbles::client {
namespace {

RunReport::Line verdict_on(const Attempt& attempt, std::optional<Score> best) {
  const Goal goal = attempt.run().goal();
  const std::optional<Score> score = attempt.run().score();
  if (attempt.is_practice()) return {"Practice", ink::boost};
  if (!best)
    return score ? RunReport::Line{"Your first run here in this car", ink::gold}
                 : RunReport::Line{"Only a finish counts"};
  if (score > best) return {"New best, by " + margin_text(goal, score.value_or(0) - *best), ink::gold};
  if (score && goal.is_stage()) return {margin_text(goal, *best - *score) + " off your best"};
  return {"Your best is " + score_text(goal, *best)};
}

std::string particulars_of(const Run& run, const std::vector<Ghost>& ghosts) {
  const RunState& state = run.state();
  std::string text = run.car().id;
  if (!run.goal().is_stage())
    text += fmt::format(" · {} · {}", time_text(state.tick),
                        count_text(state.checkpoint - first_raced_segment, "checkpoint"));
  text += " · " + count_text(state.falls, "fall");
  if (ghosts.empty() || !run.score()) return text;
  const auto beaten = std::ranges::count_if(ghosts, [&](const Ghost& ghost) {
    const proto::Result& result = ghost.verified().result();
    // The autopilot may have failed to finish.
    return result.score() < run.score() || (run.finished() && result.time_ms == 0);
  });
  return text + fmt::format(" · beat {} of {}", beaten, count_text(std::ssize(ghosts), "ghost"));
}

void add_medal_news(RunReport& report, const Attempt& attempt, const Rivals& rivals) {
  const std::optional<Score> score = attempt.is_practice() ? std::nullopt : attempt.run().score();
  const Medals& medals = report.medals = rivals.medals();
  const std::size_t won = medals.won_by(score);
  report.medals_held = std::max(won, rivals.medals_held());
  report.is_medal_new = won > rivals.medals_held();
  if (won > 0) report.medal_won = won - 1;
  if (report.is_medal_new) {
    const MedalLook& look = medal_looks.at(won - 1);
    report.heading = {boost::to_upper_copy(std::string(look.name)) + " MEDAL", look.ink};
  }
  if (!score || report.medals_held == medals.scores.size()) return;
  const MedalLook& next = medal_looks.at(report.medals_held);
  report.next_medal = {fmt::format("{} is {} away", next.name,
                                   margin_text(medals.goal, medals.scores.at(report.medals_held) - *score)),
                       next.ink};
}

void add_losses(RunReport& report, const Attempt& attempt, const Ghost& ghost, const std::string& name) {
  const std::vector<std::int32_t>& own = attempt.run().state().splits_ms;
  const std::vector<std::int32_t>& other = ghost.verified().splits_ms;
  const auto gap_at = [&](std::size_t checkpoint) {
    return checkpoint == 0 ? 0 : own[checkpoint - 1] - other[checkpoint - 1];
  };
  const auto first =
      static_cast<std::size_t>(std::ranges::upper_bound(own, time_after(attempt.first_tick())) - own.begin());
  for (std::size_t section = first; section < std::min(own.size(), other.size()); ++section)
    report.losses_ms.push_back(gap_at(section + 1) - gap_at(section));
  if (report.losses_ms.empty()) return;
  const auto worst = std::ranges::max_element(report.losses_ms);
  if (*worst <= 0) {
    report.where_time_went = "No time lost to " + name;
    return;
  }
  const std::size_t section = first + static_cast<std::size_t>(worst - report.losses_ms.begin());
  report.worst_section = section;
  report.where_time_went = fmt::format(
      "Most lost after {}, to {}", section == 0 ? "the start" : fmt::format("checkpoint {}", section), name);
}

}  // namespace

RunReport report_on(const Attempt& attempt, const Rivals& rivals) {
  const Run& run = attempt.run();
  const std::optional<Score> score = run.score();
  const char* ending = run.over() ? "TIME IS UP" : "RETIRED";
  RunReport report{{run.finished() ? "FINISH" : ending},
                   score ? score_text(run.goal(), *score) : "No time",
                   verdict_on(attempt, rivals.best()),
                   particulars_of(run, rivals.ghosts())};
  report.beats_best = !attempt.is_practice() && rivals.best() && score > rivals.best();
  if (report.beats_best) report.heading = {"NEW BEST", ink::gold};
  add_medal_news(report, attempt, rivals);
  if (const Ghost* ghost = rivals.benchmark())
    add_losses(report, attempt, *ghost,
               &ghost->verified() == rivals.best_run().get() ? "your best" : ghost->name());
  return report;
}

}  // namespace marbles::client
