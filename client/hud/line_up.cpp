#include "client/hud/line_up.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/scene/units.h"
#include "client/ui/text_layout.h"
#include "proto/text/text.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

constexpr float line_up_padding = 14;
constexpr float line_up_heading = 32;
constexpr float line_up_foot = 22;
constexpr float line_up_frame = 2 * line_up_padding + line_up_heading + line_up_foot;

/// A list that fits the lower half of the room keeps to that.
NameSheet line_up_sheet(const std::vector<SheetEntry>& entries, const Rect& room) {
  const float width = room.width - 2 * line_up_padding;
  const NameSheet half({entries}, {0, 0, width, std::max(room.height * 0.52F - line_up_frame, 0.F)});
  return half.pages() == 1
             ? half
             : NameSheet({entries}, {0, 0, width, std::min(room.height, 560.F) - line_up_frame});
}

/// Such as "30 names, 3 win".
std::string stakes_text(const WatchedRace& watched) {
  const RacePlan& plan = watched.plan();
  const std::size_t people = watched.contest().people().size();
  std::string names = count_text(static_cast<std::int64_t>(people), "name");
  if (!plan.finish_mm) return names;
  if (plan.teams > 0)
    return fmt::format("{}, {}", names, count_text(static_cast<std::int64_t>(plan.teams), "team"));
  if (plan.winners == people && people > 1) return names + ", in order";
  const char* end = plan.last_wins ? "last" : "first";
  return plan.winners == 1 ? fmt::format("{}, the {} wins", names, end)
                           : fmt::format("{}, the {} {} win", names, end, plan.winners);
}

}  // namespace

std::int32_t line_up_seconds(const RacePlan& plan) {
  return plan.has_names() ? std::min(3 + static_cast<std::int32_t>(plan.grid.size() / 15), 15) : 0;
}

std::vector<SheetEntry> line_up_entries(const WatchedRace& watched) {
  std::vector<std::pair<std::string, std::uint32_t>> sorted;
  for (const std::uint32_t grid : watched.contest().people())
    sorted.emplace_back(proto::folded(watched.plan().grid[grid].name), grid);
  std::ranges::sort(sorted);
  std::vector<SheetEntry> entries;
  for (const auto& [folded, grid] : sorted) {
    const std::size_t tickets = watched.contest().tickets_with(grid);
    entries.push_back({watched.plan().grid[grid].name, grid, tickets > 1 ? fmt::format("{}×", tickets) : ""});
  }
  return entries;
}

LineUp::LineUp(const WatchedRace& watched, const std::vector<SheetEntry>& entries, const Rect& room)
    : watched_(&watched), sheet_(line_up_sheet(entries, room)) {
  constexpr float least_width = 620;
  const float height = sheet_.height() + line_up_frame;
  card_ = Rect(room).take_bottom(height).centred(std::max(sheet_.width() + 2 * line_up_padding, least_width),
                                                 height);
  names_ =
      Rect{card_.left, card_.top + line_up_padding + line_up_heading, card_.width, sheet_.height()}.centred(
          sheet_.width(), sheet_.height());
}

std::size_t LineUp::page_at(float seconds_left) const {
  constexpr float least_page_seconds = 1.5F;
  const auto seconds = static_cast<float>(line_up_seconds(watched_->plan()));
  const float page_seconds = std::max(seconds / static_cast<float>(pages()), least_page_seconds);
  return std::min(static_cast<std::size_t>(std::max(seconds - seconds_left, 0.F) / page_seconds),
                  pages() - 1);
}

void LineUp::add_to(Overlay& overlay, std::size_t page, float seconds_to_start) const {
  const RacePlan& plan = watched_->plan();
  add_panel(overlay, card_, ink::card, 22);
  Rect rest = card_.grown(-line_up_padding - 6, -line_up_padding);
  Rect heading = rest.take_top(line_up_heading - 8);
  const bool is_tight = heading.width < 480;
  const Rect count = heading.take_right(is_tight ? 34 : 130);
  overlay.add(shrunk_to_fit(
      {stakes_text(*watched_), heading.left, heading.middle(), 20, ink::gold, Align::left, heading.width}));
  overlay.add(Label{fmt::format("{}{:.0f}", is_tight ? "" : "Starts in ", std::ceil(seconds_to_start)),
                    count.right(), count.middle(), 17, ink::text, Align::right});
  sheet_.add_to(overlay, *watched_, names_, page);

  Rect foot = rest.take_bottom(14);
  if (pages() > 1) {
    const std::string text = fmt::format("{} of {}", page % pages() + 1, pages());
    overlay.add(Label{text, foot.take_right(text_width(text, 12), 12).right(), foot.middle(), 12, ink::text,
                      Align::right});
  }
  const std::string seed = "Seed: " + proto::shown_seed(plan.seed);
  overlay.add(Label{seed, foot.left, foot.middle(), 12, ink::quiet, Align::left, foot.width});
  foot.take_left(text_width(seed, 12), 24);
  const std::string hint = fmt::format("{} a name to follow it", overlay.touch ? "Tap" : "Click");
  const std::string& remark = plan.list_summary.empty() ? hint : plan.list_summary;
  if (foot.width > 140)
    overlay.add(Label{remark, foot.right(), foot.middle(), 12, ink::quiet, Align::right, foot.width});
}

}  // namespace marbles::client
