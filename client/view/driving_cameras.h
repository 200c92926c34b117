#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "client/view/chase_camera.h"

namespace marbles::client {

struct DrivingCamera {
  std::string_view id;  ///< In the settings.
  const char* name;
  Framing framing;
};

/// Those that a player can drive with. The first is the default.
inline constexpr std::array<DrivingCamera, 3> driving_cameras{
    {{"chase", "Chase", {.crane = 1}},
     {"close", "Close", {.behind = 1.2F, .ahead = 3, .height = 0.6F}},
     {"far", "Far", {.behind = 4, .ahead = 5, .height = 1.6F, .crane = 1.5F}}}};

/// Of an unknown id, the default.
inline const DrivingCamera& driving_camera(std::string_view id) {
  const auto found = std::ranges::find(driving_cameras, id, &DrivingCamera::id);
  return found == driving_cameras.end() ? driving_cameras.front() : *found;
}

inline Framing driving_framing(std::string_view id, bool reduced_motion) {
  Framing framing = driving_camera(id).framing;
  framing.steady = reduced_motion;
  return framing;
}

/// The camera one on or one back from another, going round.
inline const DrivingCamera& camera_beside(std::string_view id, std::int32_t step) {
  const auto index = static_cast<std::size_t>(&driving_camera(id) - driving_cameras.data());
  return driving_cameras.at((index + (step > 0 ? 1 : driving_cameras.size() - 1)) % driving_cameras.size());
}

}  // namespace marbles::client
