#include "client/hud/medals.h"

#include <fmt/core.h>

#include <algorithm>

#include "client/scene/units.h"
#include "client/ui/surfaces.h"
#include "client/ui/text_layout.h"
#include "proto/text/stage_text.h"

namespace marbles::client {

std::size_t Medals::won_by(std::optional<Score> score) const {
  return score ? static_cast<std::size_t>(std::ranges::upper_bound(scores, *score) - scores.begin()) : 0;
}

std::string Medals::mark(std::size_t medal) const {
  return goal.is_stage() ? score_text(goal, scores.at(medal)) : fmt::format("{} m", scores.at(medal) / 1000);
}

Medals medals_for(Goal stage, const MedalTimes& times_ms) {
  Medals medals{stage};
  for (const std::int32_t time_ms : times_ms) medals.scores.push_back(score_of(stage, 0, time_ms));
  return medals;
}

Medals medals_for(const VerifiedRun& autopilot) {
  const proto::Result& result = autopilot.result();
  const Goal goal = result.category.goal;
  if (goal.is_stage())
    return result.time_ms > 0 ? medals_for(goal, medal_times_for(result.time_ms)) : Medals{goal};
  const MedalDistances distances_mm = medal_distances_for(autopilot.start(), result.distance_mm);
  return {goal, {distances_mm.begin(), distances_mm.end()}};
}

std::string score_text(Goal goal, Score score) {
  return goal.is_stage() ? proto::ms_text(-score) : metres_text(score);
}

std::string margin_text(Goal goal, Score margin) {
  return goal.is_stage() ? seconds_text(margin) + " s" : metres_text(margin);
}

void add_medal(Form& form, float x, float y, float radius, std::size_t medal, bool is_won) {
  const Rect coin = Rect{x, y, 0, 0}.grown(radius);
  const Ink metal = medal_looks.at(medal).ink;
  const char* sign = medal + 1 < medal_looks.size() ? "★" : "◆";
  if (!is_won) {
    form.fill(coin, radius, ink::dark.faded(0.6F));
    form.fill(coin, radius, metal.faded(0.6F), {.rim = std::max(radius * 0.1F, 1.2F)});
    if (radius > 10) add_icon(form, coin, sign, radius * 1.2F, metal.faded(0.25F));
    return;
  }
  form.fill(coin, radius, metal, {.shade = 0.25F});
  if (radius > 10)
    form.fill(coin.grown(-radius * 0.14F), radius, ink::text.faded(0.6F),
              {.shade = 0.9F, .rim = radius * 0.07F});
  add_icon(form, coin, sign, radius * 1.3F, ink::dark.faded(0.6F));
}

void add_medals(Form& form, const Rect& area, const Medals& medals, std::size_t won) {
  const std::size_t count = medals.scores.size();
  if (count == 0) return;
  std::vector<Rect> cells = row_in(area.centred(length_of(count, 140, 0), 36), count, 0);
  for (std::size_t medal = 0; medal < count; ++medal) {
    const MedalLook& look = medal_looks.at(medal);
    const Rect cell = cells[medal];
    const std::string mark = medals.mark(medal);
    form.passages.push_back({cell, fmt::format("{}: {}{}", look.name, mark, medal < won ? ", won" : "")});
    if (cell.width >= 126) {
      const float left = cell.centre() - (text_width(mark, 16) + 42) / 2;
      add_medal(form, left + 17, cell.middle(), 17, medal, medal < won);
      form.write({look.name, left + 42, cell.middle() - 9, 12, look.ink});
      form.write({mark, left + 42, cell.middle() + 9, 16, ink::text});
      continue;
    }
    // There is no room for a coin beside the figure, so it stands beside the name.
    const float left = cell.centre() - (text_width(look.name, 12) + 17) / 2;
    add_medal(form, left + 7, cell.middle() - 9, 7, medal, medal < won);
    form.write({look.name, left + 17, cell.middle() - 9, 12, look.ink});
    form.write(
        {mark, cell.centre(), cell.middle() + 10, cell.width < 84 ? 13.F : 14.F, ink::text, Align::centre});
  }
}

}  // namespace marbles::client
