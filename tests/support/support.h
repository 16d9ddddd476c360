/* What the unit tests share: cmocka, seeded puzzles, and oracles that share no code with the
 * library. */
#ifndef NONET_TESTS_SUPPORT_H
#define NONET_TESTS_SUPPORT_H

#include <nonet.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* Reads 81 characters; anything but 1 to 9 is an empty cell. */
nonet_grid grid_from(const char *line);

/* Whether `solution` is full, has every digit in every unit, and keeps the givens. */
bool verify_solution(const nonet_grid *puzzle, const nonet_grid *solution);

/* Plain backtracking. Counts up to `limit`, and stores the first solution unless `first` is NULL.
 */
uint64_t reference_count(const nonet_grid *puzzle, uint64_t limit, nonet_grid *first);
uint64_t reference_count_candidates(const nonet_candidates *puzzle, uint64_t limit,
                                    nonet_grid *first);

/* These advance `seed`, so a test that starts from a fixed one always sees the same grids. */
int random_below(uint64_t *seed, int bound);
nonet_grid random_solution(uint64_t *seed);
/* `givens` cells of a random solution: solvable, and seldom uniquely. */
nonet_grid random_givens(uint64_t *seed, int givens);
/* A proper puzzle, thinned until no given can go or only `fewest_givens` are left. */
nonet_grid random_puzzle(uint64_t *seed, int fewest_givens);
/* The same puzzle with its digits renamed and its rows and columns moved. */
nonet_grid shuffled_copy(uint64_t *seed, const nonet_grid *grid);

#endif
