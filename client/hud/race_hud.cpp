#include "client/hud/race_hud.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "client/hud/hud.h"
#include "client/hud/podium.h"
#include "client/hud/race_progress.h"
#include "client/hud/standings_panel.h"
#include "client/ui/motion.h"
#include "client/ui/widgets.h"

namespace marbles::client {

void RaceHud::advance(std::chrono::nanoseconds frame) {
  scroll_left_ -= std::min(frame, scroll_left_);
  podium_age_ = watched_->has_podium() ? podium_age_ + frame : std::chrono::nanoseconds();
  if (!shows_line_up() && !watched_->has_podium()) is_page_chosen_ = false;
}

void RaceHud::add_to(Overlay& overlay, HudRoom room) {
  constexpr std::chrono::seconds podium_page_time{6};
  room_ = room;
  pages_ = 1;
  const ShowLayout layout = show_layout(overlay, room);
  const std::optional<float> seconds = clock_->seconds_to_start();
  if (seconds && shows_line_up()) {
    const LineUp line_up(*watched_, entries_, layout.sheet);
    pages_ = line_up.pages();
    if (!is_page_chosen_) page_ = line_up.page_at(*seconds - TickClock::count_seconds);
    line_up.add_to(overlay, page_, *seconds);
  } else if (watched_->has_podium() && needs_whole_sheet(*watched_, layout)) {
    if (!is_page_chosen_) page_ = static_cast<std::size_t>(podium_age_ / podium_page_time);
    pages_ = add_podium_sheet(overlay, *watched_, layout, remark, page_);
  } else {
    add_race(overlay);
  }
}

void RaceHud::add_race(Overlay& overlay) {
  const ShowLayout layout = show_layout(overlay, room_);
  const bool has_podium = watched_->has_podium();
  const std::optional<float> seconds = clock_->seconds_to_start();
  const StandingsPanel standings(*watched_, layout.standings, /*shows_seed=*/true, first_row());
  rows_ = standings.rows();
  // On a phone held upright, the podium takes the place of the other panels.
  const bool shows_standings = !has_podium || !overlay.is_narrow();
  std::vector<Rect> panels{layout.progress, Rect{0, layout.sheet.bottom(), overlay.width, overlay.height}};
  add_fade(overlay, watched_->marble_view());
  if (has_podium && !overlay.is_still)
    add_confetti(overlay, std::chrono::duration<float>(podium_age_).count());
  if (shows_standings) {
    add_race_progress(overlay, *watched_, layout.progress);
    standings.add_to(overlay);
    panels.push_back(standings.area());
  }
  if (has_podium) {
    panels.push_back(add_podium(overlay, *watched_, layout, remark));
  } else if (seconds) {
    const Rect count = Rect{layout.call.centre(), layout.call.top + 36}.grown(36);
    add_panel(overlay, count, ink::panel, 36);
    overlay.add(Label{fmt::format("{:.0f}", std::ceil(*seconds)), count.centre(), count.middle(), 48,
                      ink::gold, Align::centre});
    panels.push_back(count);
  } else {
    add_race_call(overlay, *watched_, layout.call);
    panels.push_back(layout.call);
  }
  tags_.add_to(overlay, *watched_, clock_->blend(*watched_), panels);
}

std::optional<std::size_t> RaceHud::first_row() const {
  return scroll_left_.count() > 0 ? std::optional(static_cast<std::size_t>(scroll_)) : std::nullopt;
}

std::optional<std::uint32_t> RaceHud::racer_at(const Overlay& overlay, ScreenPoint point) const {
  const ShowLayout layout = show_layout(overlay, room_);
  const float x = point.x * overlay.width;
  const float y = point.y * overlay.height;
  if (shows_line_up()) return LineUp(*watched_, entries_, layout.sheet).racer_at(page_, x, y);
  const StandingsPanel standings(*watched_, layout.standings, /*shows_seed=*/true, first_row());
  return standings.area().holds(x, y) ? standings.racer_at(x, y)
                                      : marble_at(overlay, *watched_, clock_->blend(*watched_), {x, y});
}

bool RaceHud::is_on_standings(const Overlay& overlay, ScreenPoint point) const {
  const StandingsPanel standings(*watched_, show_layout(overlay, room_).standings, /*shows_seed=*/true);
  return !shows_line_up() && standings.area().holds(point.x * overlay.width, point.y * overlay.height);
}

void RaceHud::scroll_standings(float rows) {
  scroll_ = bounded((scroll_left_.count() > 0 ? scroll_ : 0) + rows, 0,
                    static_cast<float>(watched_->marbles() - std::min(watched_->marbles(), rows_)));
  scroll_left_ = std::chrono::seconds(8);
}

bool RaceHud::turn_page(std::int32_t step) {
  if (pages_ == 1) return false;
  page_ = stepped_index(page_ % pages_, pages_, step);
  is_page_chosen_ = true;
  return true;
}

}  // namespace marbles::client
