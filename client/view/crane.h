#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "client/view/framing.h"
#include "common/physics/landscape.h"

namespace marbles::client {

/// Metres to where a marble is likely to be in a second and a half. It slows down for turns.
float metres_in_sight(const Viewpoint& marble);

/// Lifts a camera off the rail, so that a driver sees the track ahead. It rises before a crest, swings to the
/// outside of a turn, and comes back down to the rail for a tunnel or a low bridge.
///
/// It has a few poses. For each metre of the line ahead it works out once what each pose would see, and it
/// moves towards the pose that does best over all of those metres.
class Crane {
 public:
  struct Pose {
    float lift = 0;    ///< From 0, on the rail, to 1.
    float swing = 0;   ///< Radians round the marble, beyond what the next turn asks for.
    float height = 0;  ///< Metres over the floor.
  };
  static constexpr std::size_t pose_count = 8;

  /// Where the eye should be. Call after each tick. The first call takes the best pose at once.
  Vec3 follow(const Viewpoint& marble, const Framing& framing, const Landscape& landscape);

 private:
  enum class Outlook : std::uint8_t { open, track_hidden, marble_hidden };

  struct Survey {
    std::optional<std::int64_t> metre;
    std::array<Outlook, pose_count> outlooks{};
  };

  static Survey survey(const Viewpoint& marble, std::int64_t metre, const Framing& framing,
                       const Landscape& landscape);
  void choose(const Viewpoint& marble, const Framing& framing, const Landscape& landscape);

  std::array<Survey, 8> surveys_;  ///< A ring, by metre.
  std::size_t chosen_ = 0;
  std::optional<Pose> pose_;
};

}  // namespace marbles::client
