#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <tuple>

#include "common/endless/generator.h"
#include "common/endless/segment.h"

namespace marbles {

/// A seed's endless line, as a window of segments that slides forwards. Copies share finished segments.
class Course {
 public:
  /// The arguments are those of its `Generator`.
  Course(const CourseTuning& tuning, std::string_view seed, std::optional<Layout> opening = {},
         std::vector<BookedDeck> booked = {});

  /// A track that needs no generator, such as the laps of a loop. It can only be extended.
  Course(const CourseTuning& tuning, std::function<Segment(std::int32_t)> segment_numbered);

  /// Generates up to segment `index`, and forgets those `kept_segments` or more before it.
  void extend_to(std::int32_t index);

  /// If the window ends before segment `index`, moves it on to hold that one alone. Those between are planned
  /// but never built.
  void skip_to(std::int32_t index);

  /// Generates up to segment `index` and gives the generator up, which makes copies many times cheaper. The
  /// course cannot be extended afterwards.
  void end_at(std::int32_t index);

  [[nodiscard]] std::int32_t first_index() const { return segments_.front()->index; }
  [[nodiscard]] std::int32_t last_index() const { return segments_.back()->index; }

  /// `index` must be in the window.
  [[nodiscard]] const Segment& segment(std::int32_t index) const;

  /// The segment that holds a distance; the first or last for a distance outside the window.
  [[nodiscard]] const Segment& segment_at(std::int64_t distance_mm) const;

  /// In metres from `origin`.
  [[nodiscard]] Station station_at(LinePlace place, Cell origin) const;

  /// Whether `holds(span, segment)` for each span of the main rail that has any part between two distances.
  /// It asks in order, and stops at the first for which it does not.
  template <typename Holds>
  [[nodiscard]] bool all_spans(std::int64_t from_mm, std::int64_t to_mm, Holds holds) const {
    for (std::int32_t index = segment_at(from_mm).index; index <= last_index(); ++index) {
      const Segment& own = segment(index);
      for (const Span* span = &span_at(own.rail, from_mm); span <= &own.rail.back(); ++span) {
        if (span->start_mm > to_mm) return true;
        if (!holds(*span, own)) return false;
      }
    }
    return true;
  }

  /// Calls `visit(span, segment)` for each of those spans.
  template <typename Visit>
  void for_each_span(std::int64_t from_mm, std::int64_t to_mm, Visit visit) const {
    std::ignore = all_spans(from_mm, to_mm, [&](const Span& span, const Segment& segment) {
      visit(span, segment);
      return true;
    });
  }

 private:
  std::optional<Generator> generator_;
  std::function<Segment(std::int32_t)> segment_numbered_;
  std::int32_t kept_segments_;
  std::deque<std::shared_ptr<const Segment>> segments_;
};

}  // namespace marbles
