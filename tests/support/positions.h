/* What the tests of ratings, steps and hints share. */
#ifndef NONET_TESTS_POSITIONS_H
#define NONET_TESTS_POSITIONS_H

#include "support/support.h"

/* A position that Nonet came upon, whose next step is of a technique too large to draw by hand. */
typedef struct {
    int row_rating, rating;
    const char *name;
    const char *first_result; /* "r4c7=5" or "r4c7-5" */
    const char *put_back;     /* "r4c7+5": a candidate that spoils it */
    const char *position;
} played_case;

/* Ends with an empty one. */
extern const played_case played_cases[];

/* Reads 81 words: the digit of a filled cell, or the candidates of an empty one. */
void read_position(const char *words, nonet_grid *grid, nonet_candidates *marks);

/* The puzzle whose empty cells may hold only their `marks`, which may be NULL. */
nonet_position limited_position(const nonet_grid *grid, const nonet_candidates *marks);
nonet_status start_explaining(nonet_logic *logic, const nonet_grid *grid,
                              const nonet_candidates *marks);

/* The first played case of a row of the table. */
void position_for(int row_rating, nonet_grid *grid, nonet_candidates *marks);

/* Like random_puzzle, but thinned with the library's own solver, which makes thousands affordable.
 */
nonet_grid quick_puzzle(uint64_t *seed, nonet_grid *solution);

/* The step does something, keeps to the solution, and follows from the candidates that it shows. */
void assert_sound(const nonet_step *step, const nonet_grid *solution);

/* The targets are the cells, units and digits that `look` names, and no others. */
void assert_targets_match_look(const nonet_step *step);

/* A cmocka group's state is a nonet_logic. */
int open_logic(void **state);
int close_logic(void **state);

#endif
