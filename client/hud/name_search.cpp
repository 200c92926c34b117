#include "client/hud/name_search.h"

#include <fmt/core.h>

#include "client/hud/hud.h"
#include "client/input/events.h"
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

void NameSearch::add_to(Overlay& overlay, const WatchedRace& watched) const {
  constexpr std::size_t page = 8;
  constexpr float top = 130;
  const std::size_t first = marked_ / page * page;
  const std::size_t shown = std::min(page, matches_.size() - first);
  const float left = overlay.width / 2 - 180;
  overlay.add(Panel{left, top, 360, 96 + 30 * static_cast<float>(shown), 20, ink::panel.faded(1.45F)});
  overlay.add(Panel{left + 14, top + 14, 332, 40, 12, ink::text.faded(0.12F)});
  const bool blank = typed_.text().empty();
  overlay.add(Label{blank ? "Type a name" : typed_.shown(24), left + 28, top + 34, 18,
                    blank ? ink::quiet.faded(0.6F) : ink::text, Align::left, 304});
  float middle = top + 77;
  for (std::size_t index = first; index < first + shown; ++index) {
    const std::uint32_t grid = matches_[index];
    if (index == marked_) overlay.add(Panel{left + 14, middle - 15, 332, 30, 10, ink::gold.faded(0.22F)});
    add_badge(overlay, left + 34, middle, 8, watched.livery(grid));
    overlay.add(Label{watched.plan().grid[grid].name, left + 52, middle, 15, ink::text, Align::left, 220});
    overlay.add(Label{std::to_string(rank_of(watched.race(), grid)), left + 332, middle, 14, ink::quiet,
                      Align::right});
    middle += 30;
  }
  overlay.add(Label{fmt::format("{} found   ·   Enter follows   ·   Esc closes", matches_.size()), left + 180,
                    middle + 1, 12, ink::quiet, Align::centre});
}

}  // namespace marbles::client
