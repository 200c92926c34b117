#pragma once

#include <optional>

#include "client/view/chase_camera.h"
#include "client/view/marble_snapshot.h"
#include "common/watch/race.h"

namespace marbles::client {

struct Shot {
  std::uint32_t subject = 0;  ///< Its place on the grid.
  Framing framing;
  /// If set, the camera stands still, and frames that place on the line in place of the subject.
  std::optional<std::int64_t> post_mm = {};
  float zoom = 1;
  float post_height = 0;  ///< Metres over the floor, of the point that is framed there.
};

inline constexpr std::int32_t shot_ticks = 6 * ticks_per_second;

/// From behind, and the higher the larger the pack.
Framing chase_framing(const Race& race);

/// The director's choice for the shot of that number in an endless show: by turns the leader, the closest
/// duel near the front, and the hero. In a large field every third shot is a wide one.
Shot direct(const Race& race, std::int32_t number);

/// The same in a race to a finish line, where every shot has the contender for the next prize in it.
Shot direct_contest(const Race& race, std::uint32_t contender, std::int32_t number);

/// If a marble is about to come to a set-piece, a camera that stands on its best side. None follows straight
/// on another camera that stands.
std::optional<Shot> set_piece_shot(const Race& race, const Shot& current, std::uint32_t subject);

/// Whether a shot's marble has fallen, or has left the stretch that the shot is of.
bool has_ended(const Shot& shot, const Race& race);

/// Whether a shot in a race to a finish line has lost sight of the contender.
bool has_lost(const Shot& shot, const Race& race, std::uint32_t contender);

/// The camera that stands at the grid, a mixer or the finish, if the contender is there. Once at the finish,
/// it waits a while for the next to come.
std::optional<Shot> posted_shot(const Race& race, std::uint32_t contender, const Shot& current);

Shot finish_shot(const Race& race, std::uint32_t subject);

/// Close up, from the front.
inline Shot winner_shot(std::uint32_t winner) {
  return {winner, {.behind = -1.7F, .ahead = -0.5F, .height = 0.8F}, {}, 1.5F};
}

/// What the camera is to follow: the subject, or a marble that would lie still at the post.
MarbleSnapshot snapshot_for(const Shot& shot, const Race& race);

}  // namespace marbles::client
