#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/endless/segment.h"
#include "common/endless/tuning.h"

namespace marbles {

/// What a stretch of line holds, and whether it keeps the generator's promises.
class Survey {
 public:
  using Counts = std::map<std::string, std::int64_t, std::less<>>;

  struct Totals {
    std::uint64_t hash = 0;
    std::int64_t length_mm = 0;
    std::int64_t fallbacks = 0;
    Counts pieces;
    Counts features;
    std::vector<std::uint64_t> segment_hashes = {};
    std::vector<std::string> faults;  ///< Each names its segment. Empty for a sound line.
  };

  explicit Survey(const CourseTuning& tuning) : tuning_(&tuning) {}

  /// Segments come in order, from the apron on. The apron is checked but not counted.
  void add(const Segment& segment);

  [[nodiscard]] const Totals& totals() const { return totals_; }

 private:
  void check_joints(const Segment& segment);
  void check_space(const Segment& segment);
  void count(const Segment& segment);
  void expect(bool holds, const Segment& segment, std::string_view otherwise);

  const CourseTuning* tuning_;
  Totals totals_;
  Placement last_;
  Occupancy occupancy_;
};

/// Generates and surveys a seed's first `segments` raced segments.
Survey::Totals survey_line(const CourseTuning& tuning, std::string_view seed, std::int32_t segments);

}  // namespace marbles
