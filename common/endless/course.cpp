#include "common/endless/course.h"

#include <algorithm>
#include <cassert>

namespace marbles {

Course::Course(const CourseTuning& tuning, std::string_view seed, std::optional<Layout> opening,
               std::vector<BookedDeck> booked)
    : generator_(std::in_place, tuning, seed, std::move(opening), std::move(booked)),
      kept_segments_(tuning.kept_segments),
      segments_{std::make_shared<const Segment>(generator_->next())} {}

Course::Course(const CourseTuning& tuning, std::function<Segment(std::int32_t)> segment_numbered)
    : segment_numbered_(std::move(segment_numbered)),
      kept_segments_(tuning.kept_segments),
      segments_{std::make_shared<const Segment>(segment_numbered_(0))} {}

void Course::extend_to(std::int32_t index) {
  while (last_index() < index) {
    assert(generator_ || segment_numbered_);
    segments_.push_back(std::make_shared<const Segment>(generator_ ? generator_->next()
                                                                   : segment_numbered_(last_index() + 1)));
    if (std::ssize(segments_) > kept_segments_) segments_.pop_front();
  }
}

void Course::skip_to(std::int32_t index) {
  if (index <= last_index()) return;
  assert(generator_);
  for (std::int32_t skipped = last_index() + 1; skipped < index; ++skipped) generator_->skip();
  segments_ = {std::make_shared<const Segment>(generator_->next())};
}

void Course::end_at(std::int32_t index) {
  // Nothing is forgotten, so that the runs of a long stage can share all of it.
  while (generator_ && last_index() < index)
    segments_.push_back(std::make_shared<const Segment>(generator_->next()));
  generator_.reset();
}

const Segment& Course::segment(std::int32_t index) const {
  assert(first_index() <= index && index <= last_index());
  return *segments_[static_cast<std::size_t>(index - first_index())];
}

const Segment& Course::segment_at(std::int64_t distance_mm) const {
  return **std::ranges::upper_bound(segments_.begin(), segments_.end() - 1, distance_mm, {},
                                    [](const auto& segment) { return segment->end_mm(); });
}

Station Course::station_at(LinePlace place, Cell origin) const {
  const Segment& own = segment_at(place.mm);
  Station station = marbles::station_at(own.rail_at(place), place.mm);
  station.position += metres_from(origin, own.origin());
  return station;
}

}  // namespace marbles
