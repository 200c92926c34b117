#include "client/screens/play/rivals_hud.h"

#include <algorithm>
#include <utility>

#include "client/hud/rival_list.h"
#include "client/hud/tags.h"
#include "client/view/finish_line.h"
#include "proto/text/stage_text.h"

namespace marbles::client {
namespace {

std::optional<Station> best_mark(const Rivals& rivals, const Attempt& attempt) {
  const Run& run = attempt.run();
  const std::optional<Score> best_mm = rivals.best();
  if (run.goal().is_stage() || !best_mm || !attempt.lone().view.marble_view().track().shows(*best_mm))
    return std::nullopt;
  return run.course().station_at({*best_mm}, run.state().bodies.origin);
}

std::optional<ShownMarble> marble_of(const Ghost& ghost, const Attempt& attempt) {
  return ghost.shown(attempt.run(), attempt.lone().view.marble_view().track(), attempt.blend());
}

void add_rival_tags(Overlay& overlay, const Rivals& rivals, const Attempt& attempt) {
  const Camera camera = attempt.lone().view.marble_view().camera(attempt.blend());
  std::vector<Label> tags;
  const auto add = [&](Vec3 point, const std::string& text, Ink colour) {
    if (const std::optional<Label> tag = tag_over(point, camera, overlay, text, colour)) tags.push_back(*tag);
  };
  // From further back it may lie behind quite another stretch of track.
  constexpr std::int64_t last_stretch_mm = 40'000;
  const Run& run = attempt.run();
  if (const std::optional<Station>& finish = attempt.lone().view.finish();
      finish && finish_mm_of(run) < run.state().progress.place.mm + last_stretch_mm)
    add(finish->position + world_up * 0.9F, "FINISH", ink::gold);
  if (const std::optional<Station> mark = best_mark(rivals, attempt))
    add(mark->position + world_up * 1.5F, "BEST", ink::gold);
  for (const Ghost& ghost : rivals.ghosts()) {
    // So near, the tag would seem to be the player's.
    if (const auto marble = marble_of(ghost, attempt);
        marble && length(marble->position - attempt.lone().view.position(attempt.blend())) > 0.4F)
      add(marble->position + world_up * marble->radius, ghost.name(), ghost.ink());
  }
  add_tags(overlay, tags);
}

void add_rival_list(Overlay& overlay, const Rivals& rivals, const Run& run) {
  RivalList list(overlay);
  const Medals& medals = rivals.medals();
  const std::size_t next = std::max(rivals.medals_held(), medals.won_by(run.score()));
  // A medal's ghost has a row of its own.
  if (next < medals.scores.size() && rivals.raced_medal() != next)
    list.add(medal_looks.at(next).name, medal_looks.at(next).ink, medals.mark(next), ink::quiet);
  for (const Ghost& ghost : rivals.ghosts()) {
    const std::optional<std::int32_t> gap_ms = ghost.lead_over(run.state().splits_ms);
    const std::int32_t time_ms = ghost.verified().result().time_ms;
    gap_ms ? list.add(ghost.name(), ghost.ink(), proto::gap_text(*gap_ms), *gap_ms > 0 ? ink::bad : ink::good)
           : list.add(ghost.name(), ghost.ink(), time_ms > 0 ? proto::ms_text(time_ms) : "", ink::quiet);
  }
}

}  // namespace

void add_rivals(Scene& scene, const Rivals& rivals, const Attempt& attempt) {
  for (const Ghost& ghost : rivals.ghosts()) {
    // On the start line it would only cloud the player's own.
    if (const auto marble = marble_of(ghost, attempt);
        marble && length(marble->position - scene.marbles.front().position) > 0.02F)
      scene.marbles.push_back(*marble);
  }
  if (const std::optional<Station> mark = best_mark(rivals, attempt)) add_finish_line(scene, *mark);
}

void add_rivals(Overlay& overlay, const Rivals& rivals, const Attempt& attempt) {
  add_rival_tags(overlay, rivals, attempt);
  add_rival_list(overlay, rivals, attempt.run());
}

}  // namespace marbles::client
