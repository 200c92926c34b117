#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

namespace marbles {

/// Calls `job(0)` to `job(count - 1)`, in any order and on any threads, and returns when all are done.
using ParallelFor = std::function<void(std::size_t count, const std::function<void(std::size_t)>& job)>;

/// What a simulation may use to go faster. No result depends on it.
struct Executor {
  ParallelFor parallel_for = {};  ///< Empty for one thread.
  bool simd = true;
};

/// Marbles that follow one another in the arrays, and that one thread works on.
struct Batch {
  static constexpr std::size_t size = 512;

  std::size_t number = 0;
  std::size_t first = 0;
  std::size_t end = 0;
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
