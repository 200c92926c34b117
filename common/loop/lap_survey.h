#pragma once

#include <vector>

#include "common/loop/loop_track.h"
#include "common/loop/route.h"

namespace marbles {

/// One way of a route, with distances from the start line.
struct SurveyedLane {
  Rail rail;  ///< Empty for scenery, which no marble can roll to.
  bool on_branch = false;
};

/// How far round a lap each place of a loop is.
struct LapSurvey {
  Rail ring;
  std::vector<Rail> branches;  ///< The second lane of a diamond, and each spur that is a short cut.
  std::vector<Drop> drops;
  std::vector<SurveyedLane> lanes;  ///< In the order of the route's ways.
};

/// As on the endless line, both lanes of a diamond cover the same distances, and a dead end adds none.
LapSurvey survey_lap(const Route& route);

}  // namespace marbles
