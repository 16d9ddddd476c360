/* A player's position in a puzzle of any size and rules. Each call takes a settled puzzle: see
 * nonet_settle_sudoku. */
#ifndef NONET_CHECK_POSITION_ANY_H
#define NONET_CHECK_POSITION_ANY_H

#include "rules/breach.h"
#include "rules/units.h"
#include "solve/general/general.h"

/* What the rules alone say of a position. */
typedef struct position_survey {
    uint8_t grid[MAX_CELLS];   /* the givens and the entries */
    digit_set fits[MAX_CELLS]; /* the digits that no peer holds and the puzzle does not exclude */
    bool clashing[MAX_CELLS];  /* the cell holds a digit that takes part in breaking a rule */
    bool has_clash, has_broken, is_finished;
    breach first_clash;  /* the first digit that repeats, in order of cells */
    breach first_broken; /* the first breach of another kind */
} position_survey;

/* `map` is the puzzle's. */
void nonet_survey_sudoku(const nonet_sudoku *sudoku, const unit_map *map, position_survey *survey);

/* Stores up to `room` sets of digits that make a cage's sum and that its cells can still take, in
 * the order of their lowest digits. Returns how many. */
int nonet_cage_combinations(const nonet_sudoku *sudoku, const position_survey *survey,
                            const rule *cage, digit_set *found, int room);

/* As nonet_completion. */
typedef struct position_completion {
    uint8_t solution[MAX_CELLS], rival[MAX_CELLS];
    bool blockers[MAX_CELLS];
} position_completion;

/* As nonet_complete_position, with a solver that has loaded the puzzle. */
nonet_status nonet_complete_sudoku(general_solver *solver, const nonet_sudoku *sudoku,
                                   const nonet_stop *stop, position_completion *completion);

#endif
