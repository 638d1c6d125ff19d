#pragma once

// Include this before any Highway header. A kernel file names itself in HWY_TARGET_INCLUDE, and
// Highway compiles it once for each instruction set. The choice among them is made here, since
// Highway's own needs libhwy, which takes longer to load than a board takes to solve.

#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#ifdef __x86_64__
// All but AVX-512, AVX2, and what the compiler's own flags allow below them, which has higher bits.
#define HWY_DISABLED_TARGETS (~(HWY_AVX3 | HWY_AVX2 | (HWY_BASELINE_TARGETS & ~(HWY_AVX2 - 1LL))))
#else
#define HWY_COMPILE_ONLY_STATIC
#endif

#include "gridmax/simd.hpp"

namespace gridmax {

template <class Function>
Function* choose_kernel(Simd cap, Function* portable, decltype(portable) avx2,
                        decltype(portable) avx512) {
  const Simd simd = usable_simd(cap);
  if (simd >= Simd::avx512 && avx512 != nullptr) return avx512;
  if (simd >= Simd::avx2 && avx2 != nullptr) return avx2;
  return portable;
}

}  // namespace gridmax

/// The best build of `function` that the CPU can run, no higher than `cap`.
#define GRIDMAX_KERNEL(cap, function)                                                      \
  ::gridmax::choose_kernel(cap, &HWY_STATIC_DISPATCH(function), HWY_CHOOSE_AVX2(function), \
                           HWY_CHOOSE_AVX3(function))
