#pragma once

#include <benchmark/benchmark.h>

#include <chrono>

namespace marbles::bench {

template <typename Work>
double seconds_of(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// For a benchmark that times itself, and reports the time of one tick.
inline void once(benchmark::internal::Benchmark* benchmark) {
  benchmark->Iterations(1)->UseManualTime()->Unit(benchmark::kMicrosecond);
}

}  // namespace marbles::bench
