#include "common/endless/survey.h"

#include <algorithm>

#include "common/endless/generator.h"
#include "common/endless/start.h"
#include "common/random/hasher.h"

namespace marbles {

void Survey::add(const Segment& segment) {
  check_joints(segment);
  check_space(segment);
  if (segment.index < first_raced_segment) return;
  expect(segment.entry().cell.level - segment.exit().cell.level >= least_descent_in(segment.index, *tuning_),
         segment, "it does not descend enough");
  expect(segment.start_mm() == totals_.length_mm, segment, "its distances do not follow on");
  count(segment);
}

void Survey::check_joints(const Segment& segment) {
  for (const Placement& placement : segment.layout.placements) {
    const Piece& piece = *placement.piece;
    expect(piece.name.empty() || std::ranges::count(tuning_->pieces, piece.name, &Weight::name) == 1, segment,
           "it has a piece that the rules do not list");
    if (last_.piece != nullptr) {
      expect(exit_of(last_) == placement.pose, segment, "it has a gap between pieces");
      expect(ports_meet(last_.piece->exit(), piece.entry()), segment, "it has a kink between pieces");
    }
    last_ = placement;
  }
}

void Survey::check_space(const Segment& segment) {
  occupancy_.begin_batch(tuning_->kept_segments);
  expect(occupancy_.try_claim(claims_of(segment.layout, tuning_->headroom)), segment,
         "it overlaps itself or a kept segment");
}

void Survey::count(const Segment& segment) {
  totals_.hash = Hasher().add(totals_.hash, segment.hash).value();
  totals_.segment_hashes.push_back(segment.hash);
  totals_.length_mm = segment.end_mm();
  totals_.fallbacks += segment.layout.fallback ? 1 : 0;
  for (const Part& part : lay_parts(segment.layout, segment.origin())) {
    if (!part.name().empty()) ++totals_.pieces[part.name()];
  }
  for (const std::string_view feature : segment.layout.features) ++totals_.features[std::string(feature)];
}

void Survey::expect(bool holds, const Segment& segment, std::string_view otherwise) {
  if (!holds)
    totals_.faults.push_back("segment " + std::to_string(segment.index) + ": " + std::string(otherwise));
}

Survey::Totals survey_line(const CourseTuning& tuning, std::string_view seed, std::int32_t segments) {
  Generator generator(tuning, seed);
  Survey survey(tuning);
  for (std::int32_t index = 0; index < first_raced_segment + segments; ++index) survey.add(generator.next());
  return survey.totals();
}

}  // namespace marbles
