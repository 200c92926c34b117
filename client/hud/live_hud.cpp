#include "client/hud/live_hud.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "client/hud/rival_list.h"
#include "client/hud/tags.h"
#include "proto/text/stage_text.h"

namespace marbles::client {

void add_rival_names(Overlay& overlay, const Camera& camera, const std::vector<LiveRival>& rivals) {
  std::vector<Label> tags;
  for (const LiveRival& rival : rivals) {
    const Vec3 top = rival.marble.position + world_up * rival.marble.radius;
    if (const std::optional<Label> tag = tag_over(top, camera, overlay, rival.name, entrant_ink(rival.id)))
      tags.push_back(*tag);
  }
  add_tags(overlay, tags);
}

void add_live_standings(Overlay& overlay, const proto::room::Standings& standings,
                        const std::optional<proto::room::Member>& own) {
  using proto::room::Rival;
  RivalList list(overlay);
  std::vector<Rival> rows = standings.rivals;
  if (own && standings.place > 0)
    rows.push_back({.id = own->id, .name = own->name, .place = standings.place});
  // Where there is no room for all, the leader stays, and those nearest to the driver.
  std::ranges::stable_sort(rows, {}, [&](const Rival& row) {
    return row.place == 1 ? 0
                          : std::abs(static_cast<double>(row.place) - static_cast<double>(standings.place));
  });
  rows.resize(std::min(rows.size(), list.most_rows()));
  std::ranges::sort(rows, {}, &Rival::place);
  for (const Rival& row : rows) {
    list.add(fmt::format("{}  {}", row.place, row.name), entrant_ink(row.id),
             row.time_ms ? proto::ms_text(*row.time_ms) : "", ink::gold,
             own && row.id == own->id ? ink::green : ink::panel);
  }
}

void add_live_news(Overlay& overlay, const std::string& text, Ink colour) {
  overlay.add(shrunk_to_fit({text, overlay.width / 2, hud_layout(overlay).warning_middle,
                             overlay.is_small() ? 17.F : 24.F, colour, Align::centre, overlay.width - 48,
                             ink::panel}));
}

}  // namespace marbles::client
