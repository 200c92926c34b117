#pragma once

#include <boost/json/object.hpp>

#include <span>

#include "common/run/run.h"

namespace marbles::server {

/// One tick of a run.
struct Moment {
  float speed = 0;  ///< m/s, seen from above, so that a fall sets no record. Zero until it is back.
  bool boosting = false;
  std::int32_t falls = 0;
};

Moment moment_of(const Run& run);

/// Data for the chart in run.html. There is at least one moment.
boost::json::object speed_chart(std::span<const Moment> moments);

}  // namespace marbles::server
