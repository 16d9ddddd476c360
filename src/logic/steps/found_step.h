/* What a technique gives back. It only finds: rating, wording and drawing all work from this. */
#ifndef NONET_LOGIC_STEPS_FOUND_STEP_H
#define NONET_LOGIC_STEPS_FOUND_STEP_H

#include "logic/board/board.h"
#include "logic/steps/chain.h"
#include "logic/steps/technique.h"

typedef struct found_step found_step;
typedef struct step_builder step_builder;

/* Words and draws a step; see steps/builder.h. */
typedef void step_describer(step_builder *builder, const found_step *step);

enum { PATTERN_BYTES = 512 * sizeof(stored_set) };

/* A step that could remove more leaves the rest for another. No classic one can. */
enum { MAX_REMOVALS = 729 };

/* A value that may be copied and worded later, unless it has a `chain`. */
struct found_step {
    const technique_info *technique;
    const char *name; /* the technique's, or a closer one such as "Sashimi X-wing" */
    step_describer *describe;
    int variant; /* on the rating scale, which of the rung's names applies */
    int size;    /* about how many cells or links a person must take in; finders set none */
    int rating;
    found_chain chain; /* of a chain on the rating scale */
    int placed;        /* a candidate, or NONE */
    int removal_count;
    uint16_t removals[MAX_REMOVALS];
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

/* Adds to the removals whichever of `digits` the cells still have. */
static inline void remove_from(const logic_board *board, cell_set cells, unsigned digits,
                               found_step *step) {
    while (any_cell(cells)) {
        int cell = take_cell(&cells);
        for (unsigned gone = board->candidates[cell] & digits;
             gone && step->removal_count < MAX_REMOVALS;) {
            step->removals[step->removal_count++] = candidate_of(cell, take_first(&gone));
        }
    }
}

void nonet_apply(logic_board *board, const found_step *step);

/* The digits that the step removes from each cell. */
board_marks nonet_removals_by_cell(const found_step *step);

#endif
