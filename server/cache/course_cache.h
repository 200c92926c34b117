#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "common/run/editions.h"
#include "common/run/run.h"
#include "server/cache/lru.h"

namespace marbles::server {

/// The courses of the seeds that were played last. Any thread may call it.
class CourseCache {
 public:
  /// As far as a new run has generated it.
  Course opening(const Edition& edition, const std::string& seed) {
    const std::string key = edition.id + seed;
    if (const auto kept = courses_.find(key)) return **kept;
    const Run run(edition.rules, seed, edition.rules.cars.front());
    courses_.keep(key, std::make_shared<const Course>(run.course()));
    return run.course();
  }

 private:
  static constexpr std::size_t kept_courses = 64;

  Lru<std::shared_ptr<const Course>> courses_{kept_courses};
};

}  // namespace marbles::server
