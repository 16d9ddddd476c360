#include "system/machine.h"

#include "system/quota.h"
#include "system/report.h"

#include <inttypes.h>
#include <sched.h>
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
    const char *forced = getenv("NONET_KERNEL");
    if (!forced || !*forced) {
        return NONET_KERNEL_BEST;
    }
    for (nonet_kernel kernel = NONET_KERNEL_PORTABLE; nonet_kernel_name(kernel); kernel++) {
        if (strcmp(forced, nonet_kernel_name(kernel)) == 0) {
            if (!nonet_kernel_available(kernel)) {
                fail("NONET_KERNEL=%s: this CPU cannot run that kernel", forced);
            }
            return kernel;
        }
    }
    fail("NONET_KERNEL must be portable, avx2 or avx512, not '%s'", forced);
}

uint64_t random_seed(void) {
    uint64_t seed = 0;
    if (getentropy(&seed, sizeof seed) != 0) {
        fail("the system gave no random seed; pass one with --seed");
    }
    /* Small enough to pass through a program that holds numbers as doubles. */
    seed >>= 11;
    say("seed %" PRIu64, seed);
    return seed;
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
