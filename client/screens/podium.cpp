#include "client/screens/podium.h"

#include <array>
#include <span>

#include "client/scene/units.h"
#include "client/screens/hud.h"
#include "client/screens/whole_label.h"
#include "client/watch/winners.h"
#include "proto/visible_text.h"

namespace marbles::client {
namespace {

struct Plinth {
  float x;
  float height;
  Ink ink;
};

constexpr std::array<Plinth, 3> plinths{{{0, 112, ink::gold}, {-164, 88, {0xC8D0E0}}, {164, 68, {0xE0925C}}}};

std::size_t places_shown(const Event& event) { return event.winners > 1 ? event.winners : plinths.size(); }

std::vector<Standing> podium_places(const Broadcast& broadcast) {
  return leading_people(broadcast.event(), broadcast.race(), places_shown(broadcast.event()));
}

void add_plinths(Overlay& overlay, const Broadcast& broadcast, std::span<const Standing> places,
                 float floor) {
  for (std::size_t place = 0; place < places.size(); ++place) {
    const Standing& standing = places[place];
    const auto [offset, height, colour] = plinths.at(place);
    const float x = overlay.width / 2 + offset;
    overlay.add(Panel{x - 78, floor - height, 156, height, 12, colour});
    add_badge(overlay, x, floor - height - 26, 26, broadcast.livery(standing.grid));
    overlay.add(whole_label(broadcast.event().grid[standing.grid].name, {x, floor - height - 80, 154, 46}, 17,
                            ink::text));
    overlay.add(Label{std::to_string(place + 1), x, floor - height + 24, 28, ink::dark, Align::centre});
    overlay.add(Label{
        standing.finish_tick ? fine_time_text(*standing.finish_tick) : metres_text(standing.distance_mm), x,
        floor - 16, 14, ink::dark, Align::centre});
  }
}

/// In one column, or in two if they are many.
void add_winner_list(Overlay& overlay, const Broadcast& broadcast, std::span<const Standing> winners,
                     float top) {
  constexpr std::size_t most_rows = 10;
  const std::size_t columns = winners.size() > most_rows ? 2 : 1;
  const std::size_t shown = winners.size() > 2 * most_rows ? 2 * most_rows - 1 : winners.size();
  const std::size_t rows = (shown + columns - 1) / columns;
  const float width = 480 / static_cast<float>(columns);
  const float pitch = std::min(300 / static_cast<float>(rows), 100.F);
  const auto corner_of = [&](std::size_t place) {
    const std::size_t column = place / rows;
    return std::pair{overlay.width / 2 - 240 + width * static_cast<float>(column),
                     top + 150 + pitch * (static_cast<float>(place % rows) - static_cast<float>(rows) / 2)};
  };
  for (std::size_t place = 0; place < shown; ++place) {
    const auto [left, upper] = corner_of(place);
    const float middle = upper + pitch / 2;
    const std::uint32_t grid = winners[place].grid;
    overlay.add(Panel{left + 2, upper + 1, width - 4, pitch - 2, 10, ink::text.faded(0.08F)});
    overlay.add(Label{std::to_string(place + 1), left + 30, middle, 15, ink::quiet, Align::right});
    add_badge(overlay, left + 45, middle, 9, broadcast.livery(grid));
    overlay.add(whole_label(broadcast.event().grid[grid].name,
                            {left + 26 + width / 2, middle, width - 68, pitch - 4},
                            std::min(pitch * 0.52F, 30.F), ink::gold));
  }
  if (shown == winners.size()) return;
  const auto [left, upper] = corner_of(shown);
  overlay.add(Label{fmt::format("and {} more in the results", winners.size() - shown), left + width / 2,
                    upper + pitch / 2, 13, ink::quiet, Align::centre});
}

}  // namespace

bool has_podium(const Broadcast& broadcast) {
  const std::size_t places = places_shown(broadcast.event());
  return broadcast.race().over() ||
         (broadcast.race().finishers() >= places && podium_places(broadcast).size() == places);
}

void add_podium(Overlay& overlay, const Broadcast& broadcast, const std::string& remark) {
  const Event& event = broadcast.event();
  const std::vector<Standing> places = podium_places(broadcast);
  const float centre = overlay.width / 2;
  const float top = overlay.height / 2 - 200;
  overlay.add(Panel{centre - 260, top, 520, 430, 28, ink::panel.faded(1.5F)});
  overlay.add(Label{event.winners > 1 ? fmt::format("{} WINNERS", event.winners) : "WINNER", centre, top + 26,
                    14, ink::quiet, Align::centre});
  if (event.winners == 1) {
    overlay.add(
        whole_label(event.grid[places.front().grid].name, {centre, top + 78, 480, 68}, 34, ink::gold));
    add_plinths(overlay, broadcast, places, top + 350);
  } else {
    add_winner_list(overlay, broadcast, places, top + 50);
  }
  overlay.add(
      whole_label("Seed: " + proto::shown_seed(event.seed), {centre, top + 375, 480, 28}, 14, ink::text));
  overlay.add(whole_label(remark, {centre, top + 404, 480, 28}, 14, ink::quiet));
}

}  // namespace marbles::client
