#pragma once

#include <cstddef>
#include <cstdint>

#ifdef __aarch64__
#include <arm_neon.h>
#endif

// The vectors that GCC and clang build in, which become AVX2, SSE2, NEON or WebAssembly SIMD, and the few
// operations for which the compilers do not find the one instruction by themselves. This is the only file
// that knows a processor. Vectors go by reference, since AVX2 changes how they are passed by value.

namespace marbles {

template <std::size_t Width>
struct Register;

template <>
struct Register<4> {
  using Floats = float __attribute__((vector_size(16)));
  using Words = std::int32_t __attribute__((vector_size(16)));

  static void fill(Floats& all, float value) { all = Floats{value, value, value, value}; }

#ifdef __SSE__
  static void raise_to(Floats& value, const Floats& least) { value = __builtin_ia32_maxps(least, value); }
  static void lower_to(Floats& value, const Floats& most) { value = __builtin_ia32_minps(most, value); }
#else
  static void raise_to(Floats& value, const Floats& least) { value = value < least ? least : value; }
  static void lower_to(Floats& value, const Floats& most) { value = most < value ? most : value; }
#endif

  static void take_root(Floats& value) {
#if __has_builtin(__builtin_elementwise_sqrt)
    value = __builtin_elementwise_sqrt(value);
#elif defined(__SSE__)
    value = __builtin_ia32_sqrtps(value);
#elif defined(__aarch64__)
    value = vsqrtq_f32(value);
#else
    for (int lane = 0; lane < 4; ++lane) value[lane] = __builtin_sqrtf(value[lane]);
#endif
  }

  /// A bit for each lane of a comparison's result, from the lowest up.
  static std::uint32_t bits_of(const Words& mask) {
#ifdef __SSE__
    return static_cast<std::uint32_t>(__builtin_ia32_movmskps(reinterpret_cast<Floats>(mask)));
#elif defined(__wasm_simd128__)
    return __builtin_wasm_bitmask_i32x4(mask);
#else
    const Words bits = mask & Words{1, 2, 4, 8};
    return static_cast<std::uint32_t>(bits[0] + bits[1] + bits[2] + bits[3]);
#endif
  }
};

// GCC for Windows does not align the stack for registers of eight lanes.
#if defined(__x86_64__) && !defined(_WIN32)
#define MARBLES_AVX2

template <>
struct Register<8> {
  using Floats = float __attribute__((vector_size(32)));
  using Words = std::int32_t __attribute__((vector_size(32)));

  [[gnu::target("avx2")]] static void fill(Floats& all, float value) {
    all = Floats{value, value, value, value, value, value, value, value};
  }
  [[gnu::target("avx2")]] static void raise_to(Floats& value, const Floats& least) {
    value = __builtin_ia32_maxps256(least, value);
  }
  [[gnu::target("avx2")]] static void lower_to(Floats& value, const Floats& most) {
    value = __builtin_ia32_minps256(most, value);
  }
  [[gnu::target("avx2")]] static void take_root(Floats& value) {
#if __has_builtin(__builtin_elementwise_sqrt)
    value = __builtin_elementwise_sqrt(value);
#else
    value = __builtin_ia32_sqrtps256(value);
#endif
  }
  [[gnu::target("avx2")]] static std::uint32_t bits_of(const Words& mask) {
    return static_cast<std::uint32_t>(__builtin_ia32_movmskps256(reinterpret_cast<Floats>(mask)));
  }
};
#endif

}  // namespace marbles
