#include "client/hud/lap_hud.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "client/hud/hud.h"
#include "client/hud/pack_hud.h"
#include "client/hud/race_progress.h"
#include "client/hud/show_layout.h"
#include "client/hud/standings_panel.h"
#include "client/scene/units.h"
#include "client/ui/text_layout.h"
#include "proto/text/stage_text.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

constexpr float lap_row_height = 22;

void add_lap_times(Overlay& overlay, const Rect& area, const LapTimer& timer,
                   std::optional<std::int32_t> best_ms) {
  add_panel(overlay, area);
  Rect rest = area.grown(-14, -6);
  const auto add_row = [&](const char* name, std::optional<std::int32_t> ms, Ink colour) {
    const Rect row = rest.take_top(lap_row_height, 0);
    overlay.add(Label{name, row.left, row.middle(), 13, ink::quiet});
    overlay.add(Label{ms ? proto::ms_text(*ms) : "–", row.right(), row.middle(), 15, ms ? colour : ink::quiet,
                      Align::right});
  };
  add_row("Last", timer.laps_ms().empty() ? std::nullopt : std::optional(timer.laps_ms().back()), ink::text);
  add_row("Best", best_ms, ink::gold);
}

/// For a moment after each lap. Returns the room that it takes.
Rect add_lap_news(Overlay& overlay, const HudLayout& layout, const LapTimer& timer, std::int32_t age_ms,
                  std::optional<std::int32_t> best_ms) {
  constexpr std::int32_t shown_ms = 2500;
  if (timer.laps_ms().empty() || age_ms >= shown_ms) return {};
  const float opacity = std::min(static_cast<float>(shown_ms - age_ms) / 300, 1.F);
  const std::int32_t lap_ms = timer.laps_ms().back();
  const bool is_best = lap_ms == best_ms;
  const Label news{
      is_best ? "Best lap " + proto::ms_text(lap_ms) : proto::gap_text(lap_ms - best_ms.value_or(0)),
      overlay.width / 2,
      overlay.is_narrow() ? layout.count_middle : layout.news_middle,
      layout.is_compact ? 20.F : 30.F,
      (is_best ? ink::gold : ink::text).faded(opacity),
      Align::centre,
      0,
      ink::panel.faded(opacity)};
  overlay.add(news);
  return area_of(news).grown(12);
}

/// Of the first few, since a card has no room for 99.
std::string laps_text(std::span<const std::int32_t> laps_ms) {
  constexpr std::size_t most = 6;
  std::vector<std::string> times;
  for (const std::int32_t ms : laps_ms.first(std::min(laps_ms.size(), most)))
    times.push_back(proto::ms_text(ms));
  return fmt::format("Laps: {}{}", fmt::join(times, "  ·  "), laps_ms.size() > most ? " …" : "");
}

}  // namespace

std::string lap_text(const WatchedRace& watched, std::uint32_t grid) {
  const RacePlan& plan = watched.plan();
  const std::int64_t lap = plan.laps_done(watched.race().racer(grid)) + 1;
  return plan.laps > 0 ? fmt::format("Lap {}/{}", std::min<std::int64_t>(lap, plan.laps), plan.laps)
                       : fmt::format("Lap {}", lap);
}

void add_loop_hud(Overlay& overlay, const LappedLoop& lapped, float blend, HudRoom room, NameTags& tags) {
  const WatchedRace& watched = lapped.watched();
  const ShowLayout layout = show_layout(overlay, room);
  const StandingsPanel standings(watched, layout.standings, /*shows_seed=*/true);
  const bool follows = lapped.view == LappedLoop::View::follow;
  if (follows) add_fade(overlay, watched.marble_view());
  add_race_progress(overlay, watched, layout.progress);
  standings.add_to(overlay);
  const std::string kind = fmt::format("A lap is {} m", lapped.track().lap_mm() / 1000);
  const Rect pill = layout.call.centred(text_width(kind, 14) + 32, 28);
  add_panel(overlay, pill, ink::panel, 14);
  overlay.add(Label{kind, pill.centre(), pill.middle(), 14, ink::quiet, Align::centre});
  const Rect foot{0, layout.sheet.bottom(), overlay.width, overlay.height};
  if (follows)
    tags.add_to(overlay, watched, blend, std::array{standings.area(), layout.progress, pill, foot});
}

void add_lap_hud(Overlay& overlay, const WatchedRace& driven, float blend, HudRoom room, NameTags& tags,
                 std::optional<std::int32_t> record_ms) {
  const HudLayout layout = hud_layout(overlay, room);
  const Race& race = driven.race();
  const LapTimer& timer = driven.lap_timer();
  const std::optional<std::int32_t> best_ms = timer.best_ms(record_ms);
  const std::int32_t lap_ticks = race.tick() - ticks_in(timer.lap_start_ms() / 1000.0);
  const Rect place = Rect(layout.standing).take_top(52);
  const Rect clock = Rect(layout.clock).take_top(52);
  const Rect times{place.left, place.bottom() + 6, std::max(place.width, 140.F), 2 * lap_row_height + 12};
  const std::string lap = lap_text(driven, race.hero());
  add_fade(overlay, driven.marble_view());
  add_lap_times(overlay, times, timer, best_ms);
  add_dials(overlay, layout, snapshot_of(race, race.hero()));
  add_caption(overlay, layout, proto::shown_seed(driven.plan().seed), "unranked");
  const Rect news = add_lap_news(overlay, layout, timer, lap_ticks * 1000 / ticks_per_second, best_ms);
  if (driven.marbles() == 1) {
    add_readout(overlay, place, lap, ink::text, time_text(race.tick()) + " in all");
    add_readout(overlay, clock, time_text(lap_ticks), ink::text, "this lap");
    return;
  }
  const std::size_t rank = rank_of(race, race.hero());
  add_readout(overlay, place, ordinal_text(rank), rank == 1 ? ink::gold : ink::text,
              fmt::format("of {}", driven.marbles()));
  add_readout(overlay, clock, time_text(lap_ticks), ink::text, lap);
  const float rows_height = StandingsPanel::row_height * static_cast<float>(layout.most_rows - 2);
  const StandingsPanel standings(
      driven, {times.left, times.bottom() + 6, std::max(times.width, 204.F), rows_height + 14},
      /*shows_seed=*/false);
  standings.add_to(overlay);
  tags.add_to(overlay, driven, blend,
              std::array{standings.area(), place, times, clock, news, layout.dials, layout.buttons,
                         layout.map, layout.caption});
}

Card laps_card(const WatchedRace& driven, std::optional<std::int32_t> record_ms) {
  const LapTimer& timer = driven.lap_timer();
  const std::optional<std::int32_t> best_ms = timer.best_ms();
  Card card = driven.marbles() > 1 || !best_ms ? placing_card(driven) : Card{};
  if (!best_ms) return card;
  if (card.texts.empty()) {
    card.texts = {{proto::ms_text(*best_ms), 40, ink::gold, 1},
                  {fmt::format("Your best of {}, in {}", count_text(driven.plan().laps, "lap"),
                               proto::ms_text(timer.lap_start_ms())),
                   18, ink::text}};
  } else {
    card.texts.push_back({"Your best lap took " + proto::ms_text(*best_ms), 18, ink::gold});
  }
  if (timer.laps_ms().size() > 1) card.texts.push_back({laps_text(timer.laps_ms())});
  if (record_ms) {
    const bool is_record = *best_ms < *record_ms;
    card.texts.push_back(
        {(is_record ? "That beats your " : "Your best so far is ") + proto::ms_text(*record_ms), 15,
         is_record ? ink::good : ink::quiet});
  }
  return card;
}

}  // namespace marbles::client
