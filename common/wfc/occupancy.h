#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "common/kit/grid.h"

namespace marbles {

/// The claimed space around a track. Claims form a log: the newest can be rolled back, and the oldest
/// released.
class Occupancy {
  /// A position in the log.
  using Mark = std::int64_t;

 public:
  /// Undoes every claim made during its life, unless it is committed. Transactions nest.
  class Transaction {
   public:
    explicit Transaction(Occupancy& occupancy) : occupancy_(&occupancy), start_(occupancy.mark()) {}
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    Transaction(Transaction&&) = delete;
    Transaction& operator=(Transaction&&) = delete;
    ~Transaction() {
      if (occupancy_ != nullptr) occupancy_->roll_back(start_);
    }

    void commit() { occupancy_ = nullptr; }

   private:
    Occupancy* occupancy_;
    Mark start_;
  };

  [[nodiscard]] bool is_free(const Claim& claim) const;

  void claim(const Claim& claim);

  /// Claims each in turn, stopping with false at the first that is taken, even by an earlier one of them.
  [[nodiscard]] bool try_claim(std::span<const Claim> claims);

  /// The lowest level ever claimed, or zero.
  [[nodiscard]] std::int32_t lowest_level() const { return log_.empty() ? 0 : log_.back().lowest_level; }

  /// Starts a new batch of claims, and frees old batches so that `kept` remain, the new one included.
  void begin_batch(std::int32_t kept);

  [[nodiscard]] std::size_t size() const { return log_.size(); }

 private:
  struct Entry {
    Claim claim;
    Mark previous;  ///< In the same bucket.
    std::int32_t lowest_level;
  };

  /// Columns this many cells apart share a bucket.
  static constexpr std::uint32_t period = 64;

  static std::size_t bucket_of(const Claim& claim);
  [[nodiscard]] Mark mark() const { return first_ + static_cast<Mark>(log_.size()); }
  void roll_back(Mark mark);

  std::deque<Entry> log_;
  std::deque<Mark> batches_;  ///< Where each begins.
  Mark first_ = 0;
  std::vector<Mark> newest_ = std::vector<Mark>(std::size_t{period} * period, -1);
};

}  // namespace marbles
