#include "count/split/kernel.hpp"

namespace nqueens {

std::vector<const Kernels*> usableKernels() {
#if defined(__wasm_simd128__)
  return {&WasmKernels};
#elif defined(__aarch64__)
  return {&NeonKernels, &PortableKernels};
#else
  std::vector<const Kernels*> usable;
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    if (__builtin_cpu_supports("avx512bw")) {
      if (__builtin_cpu_supports("avx512bitalg")) usable.push_back(&Avx512BitalgKernels);
      usable.push_back(&Avx512Kernels);
    }
    usable.push_back(&Avx2Kernels);
  }
#endif
  usable.push_back(&PortableKernels);
  return usable;
#endif
}

}  // namespace nqueens
