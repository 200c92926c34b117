#include "client/hud/race_progress.h"

#include <algorithm>
#include <cmath>

#include "client/hud/hud.h"
#include "client/hud/lap_hud.h"
#include "client/scene/units.h"
#include "client/ui/text_layout.h"

namespace marbles::client {
namespace {

/// A larger field is shown as bars, by how many marbles are at each place.
constexpr std::size_t most_dots = 100;
/// A field that is closer together is not spread over the whole strip.
constexpr std::int64_t shortest_strip_mm = 15'000;

/// Where a distance is on the strip.
struct StripScale {
  Rect area;
  std::int64_t first_mm = 0;
  std::int64_t length_mm = 1;

  [[nodiscard]] float x_of(std::int64_t mm) const {
    const float behind = static_cast<float>(first_mm - mm) / static_cast<float>(length_mm);
    return area.right() - area.width * bounded(behind, 0, 1);
  }
};

std::int64_t shown_mm(const WatchedRace& watched, const Racer& racer) {
  const std::optional<std::int64_t>& finish_mm = watched.plan().finish_mm;
  return racer.finish_moment && finish_mm ? *finish_mm : racer.progress.distance_mm;
}

void add_field_bars(Overlay& overlay, const WatchedRace& watched, const StripScale& scale) {
  constexpr float pitch = 5;
  const Rect& area = scale.area;
  std::vector<float> counts(static_cast<std::size_t>(area.width / pitch) + 1);
  for (const Racer& racer : watched.race().racers())
    ++counts.at(
        static_cast<std::size_t>(std::max(scale.x_of(shown_mm(watched, racer)) - area.left, 0.F) / pitch));
  const float most = std::ranges::max(counts);
  for (std::size_t index = 0; index < counts.size(); ++index) {
    if (counts[index] == 0) continue;
    const float height = mix(3.F, area.height, std::sqrt(counts[index] / most));
    add_panel(overlay,
              {area.left + pitch * static_cast<float>(index) - 1.5F, area.middle() - height / 2, 3, height},
              ink::boost.faded(0.85F));
  }
}

void add_field_strip(Overlay& overlay, const WatchedRace& watched, const Rect& area) {
  const Race& race = watched.race();
  const auto [last, first] = std::ranges::minmax_element(
      race.racers(), {}, [&](const Racer& racer) { return shown_mm(watched, racer); });
  const std::int64_t first_mm = shown_mm(watched, *first);
  const StripScale scale{area.grown(-7, 0), first_mm,
                         std::max(first_mm - shown_mm(watched, *last), shortest_strip_mm)};
  add_panel(overlay, area.centred(area.width, 2), ink::text.faded(0.18F));
  if (watched.marbles() > most_dots) {
    add_field_bars(overlay, watched, scale);
  } else {
    // The grid's order keeps the dots from changing which is on top.
    for (std::uint32_t grid = 0; grid < watched.marbles(); ++grid) {
      const float lane = static_cast<float>(grid % 3) - 1;
      add_panel(overlay,
                Rect{scale.x_of(shown_mm(watched, race.racer(grid))), area.middle() + lane * 5.5F}.grown(4),
                {hex_of(watched.livery(grid).body)});
    }
  }
  const std::uint32_t marked = watched.star();
  const float x = scale.x_of(shown_mm(watched, race.racer(marked)));
  add_panel(overlay, Rect{x, area.middle()}.grown(9), ink::gold);
  add_badge(overlay, x, area.middle(), 7, watched.livery(marked));
}

}  // namespace

std::string progress_text(const WatchedRace& watched) {
  const Race& race = watched.race();
  const std::optional<std::int64_t>& finish_mm = watched.plan().finish_mm;
  if (watched.plan().loop && race.finishers() == 0) return lap_text(watched, race.leader());
  if (!finish_mm) return fmt::format("{} m", race.pack().lead_mm / 1000);
  if (race.finishers() > 0) return fmt::format("{} finished", race.finishers());
  // A marble's distance waits for it to land.
  const std::int64_t lead_mm = std::max(race.pack().lead_mm, race.racer(race.leader()).progress.place.mm);
  return fmt::format("{} m to go", (std::max<std::int64_t>(*finish_mm - lead_mm, 1) + 999) / 1000);
}

void add_race_progress(Overlay& overlay, const WatchedRace& watched, const Rect& area) {
  add_panel(overlay, area, ink::panel);
  Rect rest = area.grown(-14, -7);
  Rect row = rest.take_top(24, 4);
  const bool is_tight = row.width < 280;
  const Rect clock = row.take_left(is_tight ? 70 : 84);
  const Rect news = row.take_right(is_tight ? row.width : 112);
  overlay.add(shrunk_to_fit({time_text(watched.race().tick()), clock.left, clock.middle(),
                             is_tight ? 17.F : 20.F, ink::text, Align::left, clock.width}));
  overlay.add(shrunk_to_fit(
      {progress_text(watched), news.right(), news.middle(), 15, ink::gold, Align::right, news.width}));
  if (watched.plan().finish_mm && !is_tight)
    add_gauge(overlay, row.centred(row.width, 6), bounded(static_cast<float>(watched.progress()), 0, 1),
              ink::gold);
  add_field_strip(overlay, watched, rest);
}

void add_race_call(Overlay& overlay, const WatchedRace& watched, const Rect& area) {
  const std::optional<RaceCall>& call = watched.commentary().call();
  if (!call || watched.race().tick() - call->tick >= call_ticks) return;
  const bool is_big = call->kind >= RaceCall::Kind::photo_finish;
  const Ink colour = call->kind == RaceCall::Kind::fall ? ink::bad : ink::text;
  // The name is a label of its own, since one that is written from right to left would turn the sentence
  // round.
  const std::string name = call->grid ? watched.plan().grid[*call->grid].name : "";
  const float around_name = call->grid ? 34 : 0;
  const float room = area.width - 28 - around_name;
  const float size =
      std::clamp(std::floor(room / text_width(name + call->text, 1)), 12.F, is_big ? 20.F : 17.F);
  const float text = text_width(call->text, size);
  const float name_width = std::min(text_width(name, size), room - text);
  const Rect pill = area.centred(text + name_width + around_name + 28, area.height);
  add_panel(overlay, pill, ink::panel, area.height / 2);
  Rect rest = pill.grown(-14, 0);
  if (call->grid) {
    add_badge(overlay, rest.take_left(20, 7).centre() - 4, rest.middle(), 10, watched.livery(*call->grid));
    overlay.add(Label{name, rest.take_left(name_width, 7).right(), rest.middle(), size, ink::gold,
                      Align::right, name_width + 6});
  }
  overlay.add(Label{call->text, call->grid ? rest.left : rest.centre(), rest.middle(), size,
                    is_big && !call->grid ? ink::gold : colour, call->grid ? Align::left : Align::centre});
}

}  // namespace marbles::client
