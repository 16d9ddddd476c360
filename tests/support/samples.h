/* Seeded grids of every kind, each with the reference solver's count, for the tests of the solvers.
 */
#ifndef NONET_TESTS_SAMPLES_H
#define NONET_TESTS_SAMPLES_H

#include "support/support.h"

enum { SAMPLES = 700, SAMPLE_LIMIT = 40 };

typedef struct {
    nonet_grid grids[SAMPLES];
    uint64_t counts[SAMPLES]; /* up to SAMPLE_LIMIT */
    /* The same grids with some candidates struck from their empty cells. */
    nonet_candidates marked[SAMPLES];
    uint64_t marked_counts[SAMPLES];
} sample_set;

/* Made on the first call. */
const sample_set *samples(void);

/* The grid's candidates, with a few struck from its empty cells. */
nonet_candidates with_marks(uint64_t *seed, const nonet_grid *grid);

/* Sparse grids on which guessing alone stalls, and how many solutions each has, up
 * to 2. `index` may be any number: later ones are shuffled copies. */
nonet_grid sparse_trap(int index, uint64_t *count);

/* Pencil marks with one solution, which are too hard for the guard's first budget. */
nonet_candidates hard_marks(void);

/* Random cells may hold only 1 to 4, or only 5 to 9. When there are too many of one sort for some
 * rows, columns and boxes together, no single unit shows it. */
nonet_candidates split_marks(uint64_t *seed);

uint64_t at_most(uint64_t count, uint64_t limit);
nonet_status verdict_for(uint64_t count);
bool lies_within(const nonet_candidates *marks, const nonet_grid *solution);

/* A nonet_stop that says yes once `*polls_left` has run down. */
nonet_stop stop_after(int *polls_left);

#endif
