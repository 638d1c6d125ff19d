#include "base/platform/cpu.hpp"

#include <algorithm>
#include <cstdlib>
#include <thread>

#include "gridmax/simd.hpp"

#ifdef __linux__
#include <sched.h>
#endif

namespace gridmax {
namespace {

Simd detect_simd() {
#ifdef __x86_64__
  __builtin_cpu_init();  // the library may be called from another static initialiser
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
      !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma")) {
    return Simd::portable;
  }
  const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  return avx512 ? Simd::avx512 : Simd::avx2;
#else
  return Simd::portable;
#endif
}

Simd environment_cap() {
  const char* cap = std::getenv("GRIDMAX_SIMD");
  return find_simd(cap == nullptr ? "" : cap).value_or(Simd::avx512);
}

}  // namespace

std::string_view name(Simd simd) {
  if (simd == Simd::avx512) return "avx512";
  return simd == Simd::avx2 ? "avx2" : "portable";
}

std::optional<Simd> find_simd(std::string_view name) {
  for (const Simd simd : {Simd::portable, Simd::avx2, Simd::avx512}) {
    if (gridmax::name(simd) == name) return simd;
  }
  return std::nullopt;
}

Simd usable_simd(Simd cap) {
  static const Simd best = std::min(detect_simd(), environment_cap());
  return std::min(best, cap);
}

int platform::core_count() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace gridmax
