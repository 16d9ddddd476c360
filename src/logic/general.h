/* Hints, explanations and levels for a puzzle that is not classic. */
#ifndef NONET_LOGIC_GENERAL_H
#define NONET_LOGIC_GENERAL_H

#include "rules/sudoku.h"

/* A workspace. It owns its results, which last until it is next used. */
typedef struct general_logic general_logic;

general_logic *nonet_general_logic_create(void);
void nonet_general_logic_free(general_logic *self);

typedef struct general_grade {
    nonet_level level;
    const char *technique; /* the hardest that was needed; "" for a full grid */
} general_grade;

/* The lowest level whose techniques finish a puzzle, from its givens and pencil marks. NONET_OK
 * also proves that it has one solution. NONET_LIMIT means that those up to `most` do not finish it,
 * or show that it has none. NONET_LEVEL_EXTREME is never tried. Seeds depend on the answer. */
nonet_status nonet_grade(general_logic *self, const nonet_sudoku *sudoku, nonet_level most,
                         const nonet_stop *stop, general_grade *grade);

/* Starts from a position that has this one solution, and no mistake. The puzzle must last for as
 * long as the calls below are made. */
nonet_status nonet_general_begin(general_logic *self, const nonet_sudoku *position,
                                 const uint8_t *solution);

/* The steps to the next digit, or with `to_the_end` to the solution. The position moves on, so it
 * may be called again; there are none once the grid is full. After NONET_STOPPED, those so far. */
nonet_status nonet_general_steps(general_logic *self, bool to_the_end, const nonet_stop *stop,
                                 nonet_explanation *steps);

/* A hint with no steps: where a position differs from the solution. NULL when memory runs out. */
nonet_hint *nonet_general_mistakes(general_logic *self, const nonet_sudoku *position,
                                   const uint8_t *solution);

/* As nonet_steps. */
nonet_status nonet_general_list(general_logic *self, const nonet_steps_options *options,
                                nonet_explanation *steps);

/* As nonet_grade, and NONET_LEVEL_EXTREME finishes any puzzle. After NONET_LIMIT or NONET_STOPPED
 * the grade is a lower bound. */
nonet_status nonet_general_rate(general_logic *self, nonet_level most, const nonet_stop *stop,
                                general_grade *grade);

#endif
