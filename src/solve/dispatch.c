#include "solve/kernel.h"

#ifdef __x86_64__
/* Asking for the size of the cache is slow in a virtual machine, so it is told by features that
 * came with 48 KiB: AMD's from Zen 5, and Intel's from Ice Lake. */
static bool has_large_cache(void) {
    return __builtin_cpu_supports("avx512vp2intersect") ||
           (__builtin_cpu_is("intel") && __builtin_cpu_supports("avx512vbmi2"));
}
#endif

const search_kernel *nonet_find_kernel(nonet_kernel choice) {
    bool best = choice == NONET_KERNEL_BEST;
#ifdef __x86_64__
    /* These are the features that src/CMakeLists.txt turns on for each kernel. */
    bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    bool has_avx512 = has_avx2 && __builtin_cpu_supports("avx512f") &&
                      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");
    if (has_avx512 && (best || choice == NONET_KERNEL_AVX512)) {
        return has_large_cache() ? &nonet_wide_kernel : &nonet_avx512_kernel;
    }
    if (has_avx2 && (best || choice == NONET_KERNEL_AVX2)) {
        return &nonet_avx2_kernel;
    }
#endif
    return best || choice == NONET_KERNEL_PORTABLE ? &nonet_portable_kernel : NULL;
}

const char *nonet_kernel_name(nonet_kernel kernel) {
    static const char *const names[] = {[NONET_KERNEL_PORTABLE] = "portable",
                                        [NONET_KERNEL_AVX2] = "avx2",
                                        [NONET_KERNEL_AVX512] = "avx512"};
    const search_kernel *found = nonet_find_kernel(kernel);
    return found ? names[found->id] : NULL;
}
