#include "system/machine.h"

#include "system/quota.h"
#include "system/report.h"

#include <inttypes.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

int usable_cores(void) {
    long cores = 0;
#ifdef CPU_COUNT
    cpu_set_t allowed;
    cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 0;
#endif
    cores = cores > 0 ? cores : sysconf(_SC_NPROCESSORS_ONLN);
    cores = cores_within_quotas(cores, "");
    return cores > 0 ? (int)cores : 1;
}

nonet_kernel chosen_kernel(void) {
    static const char *const names[] = {[NONET_KERNEL_PORTABLE] = "portable",
                                        [NONET_KERNEL_AVX2] = "avx2",
                                        [NONET_KERNEL_AVX512] = "avx512"};
    const char *forced = getenv("NONET_KERNEL");
    if (!forced || !*forced) {
        return NONET_KERNEL_BEST;
    }
    for (nonet_kernel kernel = NONET_KERNEL_PORTABLE; kernel <= NONET_KERNEL_AVX512; kernel++) {
        if (strcmp(forced, names[kernel]) == 0) {
            if (!nonet_kernel_name(kernel)) {
                fail("NONET_KERNEL=%s: this CPU cannot run that kernel", forced);
            }
            return kernel;
        }
    }
    fail("NONET_KERNEL must be portable, avx2 or avx512, not '%s'", forced);
}

const char *random_seed(void) {
    static char digits[sizeof "18446744073709551615"];
    uint64_t seed = 0;
    if (getentropy(&seed, sizeof seed) != 0) {
        fail("the system gave no random seed; pass one with --seed");
    }
    /* Small enough to pass through a program that holds numbers as doubles. */
    snprintf(digits, sizeof digits, "%" PRIu64, seed >> 11);
    say("seed %s", digits);
    return digits;
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
