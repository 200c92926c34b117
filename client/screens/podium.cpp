#include "client/screens/podium.h"

#include <array>

#include "client/scene/units.h"
#include "client/screens/hud.h"
#include "common/watch/standings.h"

namespace marbles::client {

bool has_podium(const Race& race) { return race.over() || race.finishers() >= 3; }

void add_podium(Overlay& overlay, const Broadcast& broadcast, const std::string& remark) {
  struct Plinth {
    float x;
    float height;
    Ink ink;
  };
  constexpr std::array<Plinth, 3> plinths{
      {{0, 128, ink::gold}, {-156, 96, {0xC8D0E0}}, {156, 72, {0xE0925C}}}};
  const float centre = overlay.width / 2;
  const float floor = overlay.height / 2 + 120;
  overlay.add(Panel{centre - 256, floor - 330, 512, 390, 28, ink::panel.faded(1.4F)});
  const std::vector<Standing> standings = standings_of(broadcast.race(), plinths.size());
  const auto name_of = [&](const Standing& standing) { return broadcast.event().grid[standing.grid].name; };
  overlay.add(Label{"WINNER", centre, floor - 300, 14, ink::quiet, Align::centre});
  overlay.add(Label{name_of(standings.front()), centre, floor - 266, 32, ink::gold, Align::centre, 460});
  for (std::size_t place = 0; place < standings.size(); ++place) {
    const Standing& standing = standings[place];
    const auto [offset, height, colour] = plinths.at(place);
    const float x = centre + offset;

    overlay.add(Panel{x - 74, floor - height, 148, height, 12, colour});
    add_badge(overlay, x, floor - height - 28, 28, broadcast.livery(standing.grid));
    overlay.add(Label{name_of(standing), x, floor - height - 76, 15, ink::text, Align::centre, 146});
    overlay.add(Label{std::to_string(place + 1), x, floor - height + 26, 28, ink::dark, Align::centre});
    overlay.add(Label{
        standing.finish_tick ? fine_time_text(*standing.finish_tick) : metres_text(standing.distance_mm), x,
        floor - 17, 14, ink::dark, Align::centre});
  }
  overlay.add(Label{remark, centre, floor + 30, 14, ink::quiet, Align::centre, 470});
}

}  // namespace marbles::client
