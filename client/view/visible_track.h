#pragma once

#include <map>
#include <memory>
#include <string>

#include "client/scene/scene.h"
#include "client/view/marble_snapshot.h"

namespace marbles::client {

/// The endless line around the marble that is being watched: which segments are there, how far they have
/// settled in or sunk away, what has been knocked over, and the mood. A loop is there whole.
class VisibleTrack {
 public:
  VisibleTrack(std::string seed, const MarbleSnapshot& snapshot);

  /// After a `cut`, what is wanted is there at once.
  void observe(const MarbleSnapshot& snapshot, bool cut);

  /// Flings any ornament that a marble, in metres from the last snapshot's origin, has run into.
  void knock(Vec3 position, Vec3 velocity, std::int32_t segment);

  /// With no camera yet.
  [[nodiscard]] Scene scene(float blend) const;

  [[nodiscard]] Mood mood() const { return mood_; }
  [[nodiscard]] bool shows(std::int64_t distance_mm) const {
    return loop_ || (first_mm_ <= distance_mm && distance_mm <= last_mm_);
  }

 private:
  struct ShownSegment {
    std::shared_ptr<const Segment> segment;
    bool glass = false;
    float presence = 0;  ///< Negative while its mesh is being made.
    std::optional<std::vector<Vec3>> standing = {};
    std::vector<Fling> flings = {};
  };

  void follow_mood(std::int32_t segment, bool cut);

  std::string seed_;
  Palette palette_;
  std::shared_ptr<const LoopTrack> loop_;
  Cell origin_;
  std::int32_t tick_ = 0;
  std::map<std::int32_t, ShownSegment> segments_;
  std::int64_t first_mm_ = 0;
  std::int64_t last_mm_ = 0;

  std::int32_t mood_number_ = -1;
  Mood mood_ = Mood::midnight;
  Atmosphere old_air_;
  Atmosphere new_air_;
  float faded_ = 1;
};

}  // namespace marbles::client
