#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <span>

namespace marbles {

/// Calls `job(0)` to `job(count - 1)`, in any order and on any threads, and returns when all are done.
using ParallelFor = std::function<void(std::size_t count, const std::function<void(std::size_t)>& job)>;

/// The most marbles that one SIMD register holds, on any processor.
inline constexpr std::size_t most_lanes = 8;

/// What a simulation may use to go faster. No result depends on it.
struct Executor {
  ParallelFor parallel_for = {};  ///< Empty for one thread.
  /// The most marbles to work on at once, if the processor can. With 1, all goes by the plain reference.
  std::size_t lanes = most_lanes;
};

/// Marbles that follow one another in the arrays, and that one thread works on.
struct Batch {
  static constexpr std::size_t size = 512;

  std::size_t number = 0;
  std::size_t first = 0;
  std::size_t end = 0;
};

/// Some of a batch's marbles.
class SlotList {
 public:
  /// It writes always and counts sometimes, because a branch on the condition would be a toss of a coin.
  void add_if(bool condition, std::size_t slot) {
    slots_[count_] = slot;
    count_ += condition ? 1U : 0U;
  }

  [[nodiscard]] std::span<const std::size_t> all() const { return {slots_.data(), count_}; }

 private:
  std::array<std::size_t, Batch::size> slots_ = {};
  std::size_t count_ = 0;
};

constexpr std::size_t batches_in(std::size_t marbles) { return (marbles + Batch::size - 1) / Batch::size; }

/// Calls `work` with each batch. They are cut the same way on every machine.
template <typename Work>
void for_each_batch(const Executor& executor, std::size_t marbles, Work work) {
  const auto job = [&](std::size_t number) {
    work(Batch{number, number * Batch::size, std::min((number + 1) * Batch::size, marbles)});
  };
  if (marbles > Batch::size && executor.parallel_for) {
    executor.parallel_for(batches_in(marbles), job);
  } else {
    for (std::size_t number = 0; number < batches_in(marbles); ++number) job(number);
  }
}

}  // namespace marbles
