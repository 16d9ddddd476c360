/* What is wrong with a puzzle that is not classic, and what would mend it. Its rules may have been
 * miscopied as well as its givens. The search is in any_search.c, the words in any_wording.c. */
#ifndef NONET_CHECK_SLIPS_ANY_H
#define NONET_CHECK_SLIPS_ANY_H

#include "rules/breach.h"
#include "rules/model.h"
#include "solve/general/general.h"

/* One change that leaves exactly one solution. */
typedef struct sudoku_repair {
    int rule;  /* the index of the rule to change, or NO_RULE to change `cell` */
    int cell;  /* for a rule, its first; NO_CELL if it has none */
    int value; /* the digit or the rule's number; NO_NUMBER takes the given or the rule away */
    int likelihood;
} sudoku_repair;

/* Zero is ready for nonet_diagnose, which may be called again. */
typedef struct diagnosis {
    nonet_status verdict;
    uint64_t solutions;
    bool more_solutions;
    digit_set
        possible[MAX_CELLS]; /* the digits that each cell has in some solution that was found */
    bool redundant[MAX_CELLS];

    nonet_buffer breaches; /* of breach: the first few that the givens show */
    nonet_buffer repairs;  /* of sudoku_repair, likeliest first */
    bool more_repairs;     /* some changes took too long to try */
    int suspect;           /* a rule without which there are several solutions, or NO_RULE */
    int cage_total;        /* of cages that tile the grid and so must make another; or NO_NUMBER */

    nonet_sudoku trial; /* the puzzle with one rule changed */
} diagnosis;

/* Returns NONET_OK, or why there is no diagnosis. The solver has loaded the puzzle, and afterwards
 * must be loaded again. */
nonet_status nonet_diagnose(diagnosis *self, general_solver *solver, const nonet_sudoku *sudoku,
                            const nonet_check_options *options);
void nonet_release_diagnosis(diagnosis *self);

/* Gives `cell` all its digits back in `within`, if `solution` then stays the only one there. */
nonet_status nonet_try_without(general_solver *solver, const nonet_sudoku *sudoku,
                               digit_set *within, const uint8_t *solution, int cell,
                               const nonet_stop *stop);

static inline int sum_of_all_cells(const nonet_sudoku *sudoku) {
    return sudoku->cell_count * (sudoku->size + 1) / 2;
}

void nonet_say_verdict(nonet_buffer *out, const nonet_sudoku *sudoku, const diagnosis *found);
void nonet_say_remedy(nonet_buffer *out, const nonet_sudoku *sudoku, const diagnosis *found,
                      bool knows_redundant);
void nonet_say_repair(nonet_buffer *out, const nonet_sudoku *sudoku, const sudoku_repair *repair);

#endif
