/* A clue's step, while it is being put into words. */
#ifndef NONET_LOGIC_CLUES_STORY_H
#define NONET_LOGIC_CLUES_STORY_H

#include "logic/clues/clue.h"

typedef struct clue_story {
    step_builder *builder;
    const logic_board *board;
    step_text *text;
    clue_pattern pattern;
    const clue *lone; /* NULL if the scope is more than one clue */
    narrowing ways;
    board_marks gone;
    stored_set domains[MAX_CELLS];
    int open_count;
    uint16_t open[MOST_SCOPE]; /* in the clues' own order */
} clue_story;

static inline stored_set kept_in(const clue_story *self, int cell) {
    int at = 0;
    while (self->ways.cells[at] != cell) {
        at++;
    }
    return self->ways.kept[at];
}

/* Each of these gives one kind of reason and returns true, or else says nothing. */

/* "From their candidates, r1c1 and r1c2 can only be 1-2 or 2-4." */
bool nonet_say_fillings(clue_story *self);

/* "Only 1+8 and 2+7 fit the candidates.", for open cells that all see each other. */
bool nonet_say_combinations(clue_story *self, int sum);

/* "It has 2 cells after r1c1, so r1c1 is at most 7." */
bool nonet_say_thermo(clue_story *self);

/* "Whatever candidates the other cells take, those digits are too high." */
bool nonet_say_sum_bounds(clue_story *self);

/* "With 5 in r1c1, no digit would do for r1c2.", for a rule between each cell and the next. */
bool nonet_say_neighbours(clue_story *self);

#endif
