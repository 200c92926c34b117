#include "client/app/track_outlines.h"

#include "common/run/editions.h"

namespace marbles::client {

const TrackOutline& TrackOutlines::of(const proto::Category& category) {
  const Edition* edition = find_edition(category.rules);
  const Rules* rules = edition != nullptr ? &edition->rules : nullptr;
  const Goal stretch = category.goal.is_stage() ? category.goal : Goal{0, 4};
  const auto [place, is_new] = entries_.try_emplace({rules, category.seed, stretch.from, stretch.to});
  Entry& entry = place->second;
  if (is_new && rules != nullptr)
    entry.tracing = host_->jobs().run(
        [rules, seed = category.seed, stretch] { return outline_of(*rules, seed, stretch); });
  if (entry.tracing.is_done()) entry.line = entry.tracing.take().line;
  return entry.line;
}

}  // namespace marbles::client
