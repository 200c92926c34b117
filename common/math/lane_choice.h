#pragma once

#include <cstddef>

#include "common/math/lanes.h"

// Chooses the `Real` for a piece of work when the program runs, by what the processor has.

namespace marbles {

// All that `work` calls is compiled into these two, and so for the instructions that go with the `Real`.
template <typename Real, typename Work, typename... Arguments>
[[gnu::flatten, gnu::noinline]] void call_with(const Work& work, Arguments... arguments) {
  work.template operator()<Real>(arguments...);
}

#ifdef MARBLES_AVX2
template <typename Work, typename... Arguments>
[[gnu::flatten, gnu::target("avx2")]] void call_with_avx2(const Work& work, Arguments... arguments) {
  work.template operator()<Lanes<8>>(arguments...);
}
#endif

/// The width of this processor's widest `Real` that has no more than `lanes`.
inline std::size_t usable_lanes(std::size_t lanes) {
#ifdef MARBLES_AVX2
  if (lanes >= 8 && __builtin_cpu_supports("avx2")) return 8;
#endif
  return lanes >= 4 ? 4 : 1;
}

/// Calls `work<Real>(arguments...)` with that `Real`.
template <typename Work, typename... Arguments>
void in_lanes(std::size_t lanes, const Work& work, Arguments... arguments) {
  switch (usable_lanes(lanes)) {
#ifdef MARBLES_AVX2
    case 8:
      call_with_avx2(work, arguments...);
      break;
#endif
    case 4:
      call_with<Lanes<4>>(work, arguments...);
      break;
    default:
      call_with<float>(work, arguments...);
  }
}

/// Calls `work<Real>(first, end)` for as many items as fill whole registers, and `work<float>` for the rest.
template <typename Work>
void split_into_lanes(std::size_t lanes, std::size_t first, std::size_t end, const Work& work) {
  const std::size_t rest = end - ((end - first) & (usable_lanes(lanes) - 1));
  if (first < rest) in_lanes(lanes, work, first, rest);
  if (rest < end) call_with<float>(work, rest, end);
}

}  // namespace marbles
