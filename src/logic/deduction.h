/* What a technique is given, and what it gives back. A technique only finds: rating, wording and
 * drawing all work from its found_step. */
#ifndef NONET_LOGIC_DEDUCTION_H
#define NONET_LOGIC_DEDUCTION_H

#include "logic/board.h"
#include "logic/chains/chain.h"
#include "logic/control.h"

typedef struct technique_info technique_info;

/* Each finder says what these hold for its technique. */
typedef struct step_pattern {
    cell_set cells, support;
    unsigned digits, extras;
    uint32_t units, cover;
} step_pattern;

typedef struct found_step {
    const technique_info *technique;
    int variant; /* which of the technique's names applies */
    int rating;
    step_pattern pattern;
    found_chain chain;
    int placed; /* a candidate, or NONE */
    int removal_count;
    uint16_t removals[CANDIDATES];
} found_step;

typedef struct technique_input {
    const logic_board *board;
    /* Since the technique last found nothing; it may strike off what it has seen. */
    board_changes *unseen;
    int size;            /* from the technique's row of the table */
    cell_set lone_marks; /* the cells whose pencil marks are a single digit */
    search_control *control;
} technique_input;

/* `found` arrives with nothing placed or removed, variant 0 and the technique's lowest rating. */
typedef bool technique_finder(const technique_input *search, found_step *found);

/* Adds to the removals whichever of `digits` the cells still have. */
static inline void remove_from(const logic_board *board, cell_set cells, unsigned digits,
                               found_step *deduction) {
    while (any_cell(cells)) {
        int cell = take_cell(&cells);
        for (unsigned gone = board->candidates[cell] & digits; gone;) {
            deduction->removals[deduction->removal_count++] = candidate_of(cell, take_first(&gone));
        }
    }
}

#endif
