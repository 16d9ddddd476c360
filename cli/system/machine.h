/* What the commands ask of the machine that they run on. */
#ifndef NONET_CLI_MACHINE_H
#define NONET_CLI_MACHINE_H

#include <nonet.h>

/* The cores that this process may use, given its affinity and its control groups. */
int usable_cores(void);

/* The kernel that NONET_KERNEL forces, or else the best. Fails on one that cannot be had. */
nonet_kernel chosen_kernel(void);

/* A seed from the system, which is reported so that the run can be repeated. */
const char *random_seed(void);

/* Seconds on a clock that never steps back. */
double seconds_now(void);

#endif
