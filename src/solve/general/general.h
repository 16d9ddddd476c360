/* The search for a puzzle of any size and rules. README.md tells how it works.
 *
 * Every call may also return NONET_STOPPED, NONET_NO_MEMORY, or NONET_LIMIT for rules too large to
 * search. Each solution is held to the rules' own checks before it is given out. The same calls
 * after a load give the same results on every CPU; but which of several solutions comes first may
 * change between versions, so nothing that is stored may depend on it. */
#ifndef NONET_SOLVE_GENERAL_GENERAL_H
#define NONET_SOLVE_GENERAL_GENERAL_H

#include "rules/sudoku.h"

/* A workspace, which keeps its memory from one puzzle to the next. */
typedef struct general_solver general_solver;

general_solver *nonet_general_create(void);
void nonet_general_free(general_solver *self);

/* Takes a puzzle's rules. It must last, with the same rules, for as long as it is asked about; its
 * givens and marks may change between calls. */
nonet_status nonet_general_load(general_solver *self, const nonet_sudoku *sudoku,
                                const nonet_stop *stop);

/* In each call below, `within` has the digits that each cell may take. NULL stands for the loaded
 * puzzle's givens and pencil marks. */

/* Returns the verdict. Stores a solution if there is one, and in `rival` another if there are
 * several. Both may be NULL. */
nonet_status nonet_general_solve(general_solver *self, const digit_set *within,
                                 const nonet_stop *stop, uint8_t *solution, uint8_t *rival);

/* NONET_OK with any solution, which may be NULL, or NONET_UNSOLVABLE. A `guide` (optional) has the
 * digits to try first, such as a solution that the one wanted may be close to. */
nonet_status nonet_general_find(general_solver *self, const digit_set *within, const uint8_t *guide,
                                const nonet_stop *stop, uint8_t *solution);

/* Receives one solution, and returns whether it wants another. */
typedef bool general_visitor(const uint8_t *solution, void *context);

/* Passes each solution to `visit` once, and returns NONET_OK. */
nonet_status nonet_general_enumerate(general_solver *self, const digit_set *within,
                                     general_visitor *visit, void *context, const nonet_stop *stop);

/* As nonet_count. */
nonet_status nonet_general_count(general_solver *self, const digit_set *within, uint64_t limit,
                                 const nonet_stop *stop, uint64_t *count);

/* Returns the verdict, and stores the digits that each cell has in some solution. After
 * NONET_STOPPED some may be missing. */
nonet_status nonet_general_candidates(general_solver *self, const digit_set *within,
                                      const nonet_stop *stop, digit_set *possible);

/* Fills `within` from a puzzle's givens and pencil marks. */
static inline void puzzle_digits(const nonet_sudoku *sudoku, digit_set *within) {
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        digit_set open = sudoku->has_marks ? sudoku->marks[cell] : all_digits_of(sudoku);
        within[cell] = sudoku->givens[cell] ? digit_bit(sudoku->givens[cell]) : open;
    }
}

#endif
