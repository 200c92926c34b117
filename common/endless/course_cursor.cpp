#include "common/endless/course_cursor.h"

#include <limits>

namespace marbles {

void CourseCursor::enter(std::int64_t mm) {
  using Limits = std::numeric_limits<std::int64_t>;
  segment_ = &course_.segment_at(mm);
  from_mm_ = segment_->index == course_.first_index() ? Limits::min()
                                                      : course_.segment(segment_->index - 1).end_mm();
  to_mm_ = segment_->index == course_.last_index() ? Limits::max() : segment_->end_mm();
  shift_ = metres_from(origin_, segment_->origin());
  span_ = &span_at(segment_->rail, mm);
}

}  // namespace marbles
