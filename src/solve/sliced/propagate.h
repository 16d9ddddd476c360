/* Singles, pointing and claiming in every lane at once, without a branch. Digits take turns, so
 * that each sees what the earlier ones have claimed. Here digits count from 0. */
#ifndef NONET_SOLVE_SLICED_PROPAGATE_H
#define NONET_SOLVE_SLICED_PROPAGATE_H

#include "solve/sliced/planes.h"

/* Fewer passes leave more lanes for another round; more are wasted on lanes that have finished. */
enum { PASSES = 3 };

/* What the turns of one round hand on to each other. */
typedef struct {
    vector single[CELLS]; /* the cell had one candidate when this pass began */
    vector taken[CELLS];  /* some digit has no other place in the cell's box */
    vector placed[9][9];  /* [box][digit]: the digit is down to one cell there */
    vector dead;          /* a contradiction has been found */
    vector changing;      /* this pass has placed a digit */
} propagation;

/* What one digit sees from the first cell of a box. */
typedef struct {
    vector *candidates; /* nine planes from one cell to the next */
    const vector *single;
    vector *taken;
    vector *placed;
} box_view;

INLINE box_view view_beyond(box_view box, int bands, int stacks) {
    int cells = 27 * bands + 3 * stacks;
    return (box_view){.candidates = box.candidates + 9 * cells,
                      .single = box.single + cells,
                      .taken = box.taken + cells,
                      .placed = box.placed + 9 * (3 * bands + stacks)};
}

/* How far cell 0 to 8 of a box lies from its first. */
INLINE int in_box(int i) {
    return unit_cell(FIRST_BOX, i);
}

INLINE vector any_of(const vector three[3]) {
    return or3(three[0], three[1], three[2]);
}

INLINE vector several_of(const vector three[3]) {
    return majority(three[0], three[1], three[2]);
}

static void find_singles(const lane_boards *boards, propagation *state) {
    for (int cell = 0; cell < CELLS; cell++) {
        vector any[3];
        vector several[3];
        UNROLLED for (int i = 0; i < 3; i++) {
            any[i] = any_of(&boards->planes[cell][3 * i]);
            several[i] = several_of(&boards->planes[cell][3 * i]);
        }
        state->single[cell] = ~(any_of(several) | several_of(any));
    }
}

/* The digit leaves cells that others have taken, and with `naked`, if a cell holds nothing else,
 * the rest of the box. Finds the row triads where it remains. */
INLINE void apply_singles(box_view box, bool naked, vector rows[3]) {
    vector here[9];
    vector has_single = {0};
    UNROLLED for (int i = 0; i < 9; i++) {
        here[i] = box.candidates[9 * in_box(i)];
        has_single = or_both(has_single, here[i], box.single[in_box(i)]);
    }
    vector placed = *box.placed;
    UNROLLED for (int i = 0; i < 9; i++) {
        here[i] = drop_unless(here[i], box.taken[in_box(i)], placed);
        here[i] = naked ? drop_unless(here[i], has_single, box.single[in_box(i)]) : here[i];
        box.candidates[9 * in_box(i)] = here[i];
    }
    UNROLLED for (int row = 0; row < 3; row++) {
        rows[row] = any_of(&here[3 * row]);
    }
}

/* In a band, a digit takes one triad in each box and each row; likewise in a stack. Keeps the
 * triads [box][line] that lie on one of the six ways to do so, and returns the lanes with a way. */
INLINE vector keep_permutations(vector triads[3][3]) {
    vector falling[3];
    vector rising[3];
    UNROLLED for (int i = 0; i < 3; i++) {
        falling[i] = and3(triads[0][i], triads[1][(i + 1) % 3], triads[2][(i + 2) % 3]);
        rising[i] = and3(triads[0][i], triads[1][(i + 2) % 3], triads[2][(i + 1) % 3]);
    }
    UNROLLED for (int box = 0; box < 3; box++) {
        UNROLLED for (int i = 0; i < 3; i++) {
            triads[box][i] = falling[(i + 3 - box) % 3] | rising[(i + box) % 3];
        }
    }
    return any_of(triads[0]);
}

/* Keeps the digit in these row triads, and finds the column triads where it remains. */
INLINE void apply_rows(box_view box, const vector rows[3], vector columns[3]) {
    UNROLLED for (int column = 0; column < 3; column++) {
        vector here[3];
        UNROLLED for (int row = 0; row < 3; row++) {
            here[row] = box.candidates[9 * in_box(3 * row + column)] &= rows[row];
        }
        columns[column] = any_of(here);
    }
}

/* Keeps the digit in these column triads. Where that leaves one cell, it takes the cell: this is
 * how the hidden singles of rows and columns show, too. Returns the lanes where that is new. */
INLINE vector apply_columns(box_view box, const vector columns[3]) {
    vector here[9];
    vector rows[3];
    UNROLLED for (int i = 0; i < 9; i++) {
        here[i] = box.candidates[9 * in_box(i)] &= columns[i % 3];
    }
    UNROLLED for (int row = 0; row < 3; row++) {
        rows[row] = any_of(&here[3 * row]);
    }
    vector placed = ~(several_of(rows) | several_of(columns));
    UNROLLED for (int i = 0; i < 9; i++) {
        box.taken[in_box(i)] = or_both(box.taken[in_box(i)], here[i], placed);
    }
    vector newly_placed = placed & ~*box.placed;
    *box.placed = placed;
    return newly_placed;
}

INLINE void take_turn(lane_boards *boards, propagation *state, int digit, bool naked) {
    box_view first = {.candidates = (vector *)boards + digit,
                      .single = state->single,
                      .taken = state->taken,
                      .placed = (vector *)state->placed + digit};
    vector columns[3][3][3]; /* [stack][band][column] */
    ROLLED for (int band = 0; band < 3; band++) {
        box_view left = view_beyond(first, band, 0);
        vector rows[3][3]; /* [stack][row] */
        UNROLLED for (int stack = 0; stack < 3; stack++) {
            apply_singles(view_beyond(left, 0, stack), naked, rows[stack]);
        }
        state->dead |= ~keep_permutations(rows);
        UNROLLED for (int stack = 0; stack < 3; stack++) {
            apply_rows(view_beyond(left, 0, stack), rows[stack], columns[stack][band]);
        }
    }
    ROLLED for (int stack = 0; stack < 3; stack++) {
        box_view top = view_beyond(first, 0, stack);
        state->dead |= ~keep_permutations(columns[stack]);
        UNROLLED for (int band = 0; band < 3; band++) {
            state->changing |= apply_columns(view_beyond(top, band, 0), columns[stack][band]);
        }
    }
}

INLINE void start_propagation(propagation *state) {
    memset(state->taken, 0, sizeof state->taken);
    memset(state->placed, 0, sizeof state->placed);
    state->dead = splat(0);
}

STEP void take_full_turn(lane_boards *boards, propagation *state, int digit) {
    take_turn(boards, state, digit, true);
}

STEP void take_quick_turn(lane_boards *boards, propagation *state, int digit) {
    take_turn(boards, state, digit, false);
}

STEP void make_pass(lane_boards *boards, propagation *state) {
    state->changing = splat(0);
    find_singles(boards, state);
    for (int digit = 0; digit < 9; digit++) {
        take_full_turn(boards, state, digit);
    }
}

/* A pass that overlooks naked singles, for two thirds of the cost. */
INLINE void make_quick_pass(lane_boards *boards, propagation *state) {
    state->changing = splat(0);
    for (int digit = 0; digit < 9; digit++) {
        take_quick_turn(boards, state, digit);
    }
}

INLINE void propagate(lane_boards *boards, propagation *state) {
    start_propagation(state);
    for (int pass = 0; pass < PASSES; pass++) {
        make_pass(boards, state);
    }
}

#endif
