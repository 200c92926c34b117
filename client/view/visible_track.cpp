#include "client/view/visible_track.h"

#include <utility>

#include "client/meshes/dressing.h"
#include "client/meshes/loop_scenery.h"

namespace marbles::client {
namespace {

constexpr float presence_per_tick = seconds_per_tick / 2.5F;
constexpr float head_start = 0.2F;  // Of presence: half a second for a mesh to be made.
constexpr float mood_fade_seconds = 4;

}  // namespace

VisibleTrack::VisibleTrack(std::string seed, const MarbleSnapshot& snapshot)
    : seed_(std::move(seed)), palette_(palette_of(seed_)), loop_(snapshot.loop) {
  observe(snapshot, true);
}

void VisibleTrack::observe(const MarbleSnapshot& snapshot, bool cut) {
  const Course& course = snapshot.view.course;
  const ProgressTuning& live = snapshot.view.rules.progress;
  origin_ = snapshot.view.origin;
  tick_ = snapshot.tick;
  const std::int32_t own = std::max(course.segment_at(snapshot.distance_mm).index, first_raced_segment);
  follow_mood(own, cut);
  if (loop_) return;

  // In a run these are exactly the segments that can be hit.
  const std::int32_t first = std::max(own - live.segments_behind, course.first_index());
  const std::int32_t last = std::min(own + live.segments_ahead, course.last_index());
  first_mm_ = course.segment(first).start_mm();
  last_mm_ = course.segment(last).end_mm();
  for (std::int32_t index = first; index <= last; ++index) {
    if (!segments_.contains(index))
      segments_.emplace(index, ShownSegment{std::make_shared<const Segment>(course.segment(index)),
                                            has_glass(course.segment(index)), -head_start});
  }
  for (auto& [index, set] : segments_) {
    const bool wanted = first <= index && index <= last;
    const float goal = wanted ? 1 : 2;
    set.presence =
        cut ? goal : set.presence + bounded(goal - set.presence, -presence_per_tick, presence_per_tick);
    for (Fling& fling : set.flings) fling.seconds += seconds_per_tick;
  }
  std::erase_if(segments_, [](const auto& entry) { return entry.second.presence >= 2; });
}

void VisibleTrack::follow_mood(std::int32_t segment, bool cut) {
  if (const std::int32_t mood_number = (segment - first_raced_segment) / segments_per_mood;
      mood_number != mood_number_) {
    mood_number_ = mood_number;
    mood_ = mood_of(seed_, mood_number);
    old_air_ = between(old_air_, new_air_, faded_);
    new_air_ = atmosphere_of(seed_, mood_number);
    faded_ = cut ? 1 : 0;
  }
  faded_ = std::min(faded_ + seconds_per_tick / mood_fade_seconds, 1.F);
}

void VisibleTrack::knock(Vec3 position, Vec3 velocity, std::int32_t segment) {
  const auto found = segments_.find(segment);
  if (found == segments_.end()) return;
  ShownSegment& set = found->second;
  if (!set.standing) set.standing = loose_ornaments(*set.segment);
  const Vec3 local = position - metres_from(origin_, set.segment->origin());
  std::erase_if(*set.standing, [&](Vec3 foot) {
    const bool hit = length(from_above(local - foot)) < 0.5F && std::abs(local.y - foot.y - 0.5F) < 0.7F &&
                     set.flings.size() < max_flings;
    if (hit)
      set.flings.push_back({foot, at_height(from_above(velocity) * 0.9F + from_above(foot - local) * 4, 6)});
    return hit;
  });
}

Scene VisibleTrack::scene(float blend) const {
  Scene scene{.palette = palette_,
              .atmosphere = between(old_air_, new_air_, faded_ * faded_ * (3 - 2 * faded_)),
              .camera = {},
              .seconds = animation_seconds(tick_, blend),
              .streams = !loop_};
  if (loop_)
    scene.models.push_back(
        {loop_->lap.hash, [loop = loop_, palette = palette_] { return loop_mesh(*loop, palette); }});
  for (const auto& [index, set] : segments_) {
    ShownModel model{
        .key = set.segment->hash,
        .build = [segment = set.segment, palette = palette_] { return segment_mesh(*segment, palette); },
        .position = metres_from(origin_, set.segment->origin()),
        .presence = set.presence == 1 ? 1 : std::max(set.presence + blend * presence_per_tick, 0.F),
        .flings = set.flings};
    for (Fling& fling : model.flings) fling.seconds += blend * seconds_per_tick;
    scene.models.push_back(model);
    if (!set.glass) continue;
    ++model.key;
    model.build = [segment = set.segment, palette = palette_] { return glass_mesh(*segment, palette); };
    model.look = ShownModel::Look::glass;
    scene.models.push_back(model);
  }
  return scene;
}

}  // namespace marbles::client
