/* Checks what a step says, and not just its result. It reads only the public step. */
#ifndef NONET_TESTS_PATTERNS_H
#define NONET_TESTS_PATTERNS_H

#include <nonet.h>

/* NULL if the drawn pattern is in the position, is what the id names, and proves the result;
 * otherwise the condition that failed. `is_whole` also asks that nothing more follows from it. For
 * the catalogue's patterns, not its chains. */
const char *pattern_fault(const nonet_step *step, const nonet_grid *givens, bool is_whole);

#endif
