#pragma once

#include <cfloat>
#include <cmath>
#include <type_traits>

#if defined(__FAST_MATH__) || FLT_EVAL_METHOD != 0
#error \
    "Runs would not replay elsewhere. Build without -ffast-math, and on 32-bit x86 with -msse2 -mfpmath=sse."
#endif

// A formula that is a template on `Real` serves one marble as `float`, and several at once as `Lanes`. These
// are the operations that it may use besides + − × ÷ and comparisons. `lanes.h` has them for `Lanes`.

namespace marbles {

/// A parameter that takes whatever converts to `Real`, such as a constant.
template <typename Real>
using Like = std::type_identity_t<Real>;

/// What comparing two of them gives.
template <typename Real>
using Truth = decltype(Real{} < Real{});

/// Whether it holds for any of the marbles. A formula asks this to skip work that none of them needs.
constexpr bool for_any(bool condition) { return condition; }

/// `a || b` without a branch, for where that would be a toss of a coin.
constexpr bool any_holds(bool a, bool b) { return (static_cast<int>(a) | static_cast<int>(b)) != 0; }

constexpr float either(bool condition, float if_so, float if_not) { return condition ? if_so : if_not; }

constexpr float larger(float a, float b) { return a < b ? b : a; }
constexpr float smaller(float a, float b) { return b < a ? b : a; }
constexpr float bounded(float value, float low, float high) { return smaller(larger(value, low), high); }

inline float magnitude(float value) { return std::abs(value); }
inline float square_root(float value) { return std::sqrt(value); }

}  // namespace marbles
