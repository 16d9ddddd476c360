#include "solve/kernel.h"

const search_kernel *nonet_find_kernel(nonet_kernel choice) {
    bool best = choice == NONET_KERNEL_BEST;
#ifdef __x86_64__
    /* These are the features that src/CMakeLists.txt turns on for each kernel. */
    bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    bool has_avx512 = has_avx2 && __builtin_cpu_supports("avx512f") &&
                      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");
    if (has_avx512 && (best || choice == NONET_KERNEL_AVX512)) {
        return &nonet_avx512_kernel;
    }
    if (has_avx2 && (best || choice == NONET_KERNEL_AVX2)) {
        return &nonet_avx2_kernel;
    }
#endif
    return best || choice == NONET_KERNEL_PORTABLE ? &nonet_portable_kernel : NULL;
}

bool nonet_kernel_available(nonet_kernel kernel) {
    return nonet_find_kernel(kernel) != NULL;
}

const char *nonet_kernel_name(nonet_kernel kernel) {
    if (!nonet_kernel_available(kernel)) {
        return NULL;
    }
    switch (kernel == NONET_KERNEL_BEST ? nonet_find_kernel(kernel)->id : kernel) {
    case NONET_KERNEL_PORTABLE:
        return "portable";
    case NONET_KERNEL_AVX2:
        return "avx2";
    case NONET_KERNEL_AVX512:
        return "avx512";
    default:
        return NULL;
    }
}
