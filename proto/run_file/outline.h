#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/run/input.h"
#include "proto/run_file/result.h"

namespace marbles::proto {

/// When a log's controls change, and roughly to what. Editing a log here and there or shifting it leaves most
/// of its outline as it was, whereas two hands do not make change after change on the very same tick.
///
/// A server finds the few runs that may be alike by their marks, and then compares outlines. It stores the
/// marks, so a change to them takes a migration that computes them again.
class Outline {
 public:
  static constexpr std::size_t max_stored_marks = 48;
  static constexpr std::size_t max_sought_marks = 256;
  /// The likeness from which one log is a copy of the other.
  static constexpr std::int32_t copy_likeness = 60;

  explicit Outline(const InputLog& log);

  /// Hashes of short passages from all over the log, for the index of a category's rules and seed.
  [[nodiscard]] std::vector<std::int64_t> stored_marks(const Category& category) const;
  /// What to look up there. They include most of the stored marks of any log that this one was made from.
  [[nodiscard]] std::vector<std::int64_t> sought_marks(const Category& category) const;

  /// The score of the stretch of this log that follows `other` best, wherever it lies in either.
  [[nodiscard]] std::int32_t likeness_to(const Outline& other) const;

  /// What this log shares with `other` adds to no likeness from now on.
  void excuse(const Outline& other);

 private:
  enum class Control : std::uint8_t { steer, throttle, boost };

  struct Change {
    std::int32_t tick = 0;
    Control control = Control::steer;
    std::uint8_t level = 0;
    bool counts = false;  ///< False if a rhythm explains its timing, or if it is excused.
  };

  /// Some changes in a row of one control, where they first occur.
  struct Passage {
    std::uint64_t hash = 0;
    std::int32_t tick = 0;
  };

  static std::vector<Change> changes_of(const InputLog& log, Control control);
  void add(const std::vector<Change>& changes);
  [[nodiscard]] std::vector<std::int32_t> shifts_to(const Outline& other) const;
  [[nodiscard]] bool has(const Change& change, std::int32_t shift) const;

  std::vector<Change> changes_;    ///< By tick.
  std::vector<Passage> passages_;  ///< By hash.
  /// For each tick and control, the level that it changes to then, or zero.
  std::vector<std::array<std::uint8_t, 3>> levels_;
};

}  // namespace marbles::proto
