#include "client/hud/name_search.h"

#include <fmt/core.h>

#include "client/hud/hud.h"
#include "client/input/events.h"
#include "client/ui/widgets.h"
#include "common/watch/standings.h"
#include "proto/text/text.h"

namespace marbles::client {

NameSearch::NameSearch(const RacePlan& plan) {
  for (const Entrant& entrant : plan.grid) folded_.push_back(proto::folded(entrant.name));
  search();
}

void NameSearch::handle(const Event& event, Host& host) {
  const Key key = struck_key(event);
  if (typed_.handle(event, host)) search();
  if (key == Key::up && marked_ > 0) --marked_;
  if (key == Key::down && marked_ + 1 < matches_.size()) ++marked_;
}

void NameSearch::search() {
  const std::string wanted = proto::folded(typed_.text());
  matches_.clear();
  marked_ = 0;
  for (std::uint32_t grid = 0; grid < folded_.size(); ++grid) {
    if (folded_[grid].find(wanted) != std::string::npos) matches_.push_back(grid);
  }
  std::ranges::sort(matches_, {}, [&](std::uint32_t grid) { return std::pair{folded_[grid].size(), grid}; });
}

std::optional<std::uint32_t> NameSearch::choice() const {
  return matches_.empty() ? std::nullopt : std::optional(matches_[marked_]);
}

void NameSearch::add_field(Form& form, const Rect& area, bool host_edits_text) const {
  form.add_stop(
      {.area = area, .role = Element::Role::text_field, .name = "Find a racer", .value = typed_.text()});
  form.fill(area, 12, ink::text.faded(0.12F));
  const bool blank = typed_.text().empty();
  if (blank || !host_edits_text)
    form.write({blank ? "Type a name" : typed_.shown(16), area.left + 14, area.middle(), 18,
                blank ? ink::quiet.faded(0.6F) : ink::text, Align::left, area.width - 28});
}

void NameSearch::add_to(Form& form, const WatchedRace& watched, bool host_edits_text,
                        const Ending& end) const {
  const Overlay& overlay = form.overlay;
  // A phone's keyboard covers the lower half of the picture.
  const float top = hud_layout(overlay).is_compact ? 10 : 130;
  const float row_height = overlay.touch ? finger_size : 30;
  constexpr float without_rows = 100;
  const std::size_t page =
      std::min<std::size_t>(cells_in(overlay.height - top - without_rows - 10, row_height, 0), 8);
  const std::size_t first = marked_ / page * page;
  const std::size_t shown = std::min(page, matches_.size() - first);
  const float height = without_rows + row_height * static_cast<float>(shown);
  const Rect card = Rect{10, top, overlay.width - 20, height}.centred(400, height);
  form.fill(card, 20, ink::dark);
  Rect rest = card.grown(-12);
  Rect field = rest.take_top(finger_size, 10);
  const Rect close = field.take_right(72);
  add_field(form, field, host_edits_text);
  add_button(form, close, "Close", [end] { end(std::nullopt); });
  for (std::size_t index = first; index < first + shown; ++index) {
    const std::uint32_t grid = matches_[index];
    const Rect row = rest.take_top(row_height, 0);
    const bool is_pointed_at = form.add_stop({row, [end, grid] { end(grid); }});
    if (index == marked_ || is_pointed_at)
      form.fill(row, 10, (index == marked_ ? ink::gold : ink::text).faded(0.22F));
    add_badge(form.overlay, row.left + 20, row.middle(), 8, watched.livery(grid));
    form.write({watched.plan().grid[grid].name, row.left + 38, row.middle(), 15, ink::text, Align::left,
                row.width - 100});
    form.write({std::to_string(rank_of(watched.race(), grid)), row.right() - 14, row.middle(), 14, ink::quiet,
                Align::right});
  }
  form.write({fmt::format("{} found{}", matches_.size(),
                          overlay.touch ? "" : "   ·   Enter follows   ·   Esc closes"),
              rest.centre(), rest.middle() + 3, 12, ink::quiet, Align::centre});
}

}  // namespace marbles::client
