/* What a technique is given, and what it gives back. A technique only finds: rating, wording and
 * drawing all work from its found_step. */
#ifndef NONET_LOGIC_DEDUCTION_H
#define NONET_LOGIC_DEDUCTION_H

#include "logic/board.h"
#include "logic/chains/chain.h"
#include "logic/control.h"

#include <assert.h>

typedef struct technique_info technique_info;
typedef struct found_step found_step;
typedef struct step_draft step_draft;

/* Words and draws a step; see steps/draft.h. */
typedef void step_describer(step_draft *draft, const found_step *deduction);

enum { PATTERN_BYTES = 1024 };

/* A value that may be copied and worded later, unless it has a `chain`. */
struct found_step {
    const technique_info *technique;
    const char *name; /* the technique's, or a closer one such as "Sashimi X-wing" */
    step_describer *describe;
    int variant; /* on the rating scale, which of the rung's names applies */
    int size;    /* about how many cells or links a person must take in */
    int rating;
    found_chain chain; /* of a chain on the rating scale */
    int placed;        /* a candidate, or NONE */
    int removal_count;
    uint16_t removals[CANDIDATES];
    unsigned char pattern_bytes[PATTERN_BYTES]; /* of a type that only its family knows */
};

static inline void store_pattern(found_step *step, step_describer *describe, const void *pattern,
                                 size_t size) {
    assert(size <= PATTERN_BYTES);
    step->describe = describe;
    memcpy(step->pattern_bytes, pattern, size);
}

static inline void load_pattern(const found_step *step, void *pattern, size_t size) {
    memcpy(pattern, step->pattern_bytes, size);
}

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
