/* Most puzzles that people bring need no guess. The sieve gives one to each lane, and propagates
 * until few still change. It never guesses, so its boards stay sliced throughout, and only those
 * that it leaves undecided are packed for the search. */
#ifndef NONET_SOLVE_SLICED_SIEVE_H
#define NONET_SOLVE_SLICED_SIEVE_H

#include "solve/sliced/digits.h"
#include "solve/sliced/marks.h"
#include "solve/sliced/packing.h"
#include "solve/sliced/propagate.h"
#include "solve/sliced/singles.h"

typedef struct {
    lane_boards boards;
    plane_row cells[MARK_ROWS];  /* the puzzles' digits or marks, and later the solutions' digits */
    size_t first;                /* the puzzle of lane 0 */
    lane_index undecided[LANES]; /* the lanes whose packed boards wait for the search */
    unsigned waiting;
} sieve;

/* Returns the lanes where the digit is given twice. */
INLINE vector place_given(box_view box, vector given[9][9], int digit) {
    vector cells[9];
    UNROLLED for (int i = 0; i < 9; i++) {
        cells[i] = given[i][digit];
    }
    vector rows[3];
    vector columns[3];
    fold_box(cells, rows, columns);
    vector placed = *box.placed = any_of(rows);
    UNROLLED for (int i = 0; i < 3; i++) {
        box.rows[i] = rows[i] | ~placed;
        box.columns[i] = columns[i] | ~placed;
    }
    return several_of(rows) | several_of(columns);
}

STEP void place_givens(lane_boards *boards, plane_row *cells) {
    vector dead = {0};
    ROLLED for (int box = 0; box < 9; box++) {
        box_view first = view_box(boards, box);
        vector given[9][9]; /* [cell of the box][digit] */
        ROLLED for (int row = 0; row < 3; row++) {
            UNROLLED for (int column = 0; column < 3; column++) {
                int cell = unit_cell(FIRST_BOX + box, 0) + in_box(row, column);
                vector *is_digit = given[3 * row + column];
                boards->vacant[cell] = first.marks ? read_only_mark(cells, cell, is_digit)
                                                   : read_digit(cells, cell, is_digit);
            }
        }
        ROLLED for (int digit = 0; digit < 9; digit++) {
            dead |= place_given(view_digit(first, false, digit), given, digit);
        }
    }
    boards->dead = dead;

    /* A turn starts with the rows, which can then see the givens in other bands. */
    for (int digit = 0; digit < 9; digit++) {
        UNROLLED for (int stack = 0; stack < 3; stack++) {
            vector *columns = boards->rows[CHUTES * digit + FIRST_STACK + stack].planes;
            keep_ways(columns, columns);
        }
    }
}

/* Returns the lanes that have a puzzle in range. */
static vector load_sieve(sieve *self, puzzle_list puzzles, unsigned count) {
    vector valid = puzzles.candidates ? load_marks(self->cells, puzzles.candidates, count)
                                      : load_digits(self->cells, puzzles, count);
    self->boards.marks = puzzles.candidates ? self->cells : NULL;
    place_givens(&self->boards, self->cells);
    return valid;
}

static vector find_unfilled(const lane_boards *boards) {
    vector unfilled = {0};
    for (int cell = 0; cell < CELLS; cell += 3) {
        unfilled |= any_of(&boards->vacant[cell]);
    }
    return unfilled;
}

/* A step costs the same however few lanes gain by it. */
static void propagate_while_it_pays(lane_boards *boards, vector valid) {
    int lanes = count_lanes(valid);
    for (int pass = 1;; pass++) {
        make_pass(boards);
        vector unfilled = valid & find_unfilled(boards);
        if (count_lanes(unfilled & boards->changing) <= lanes / 8) {
            break;
        }
        if (pass % 2 == 1 && count_lanes(unfilled & ~boards->changing) > lanes / 32) {
            place_naked_singles(boards);
        }
    }
    finish_propagation(boards);
}

/* Every puzzle that is neither solved nor dead counts as unfinished. */
static void write_counts(uint64_t *found, unsigned count, vector solved, vector dead) {
    for (unsigned lane = 0; lane < count; lane++) {
        found[lane] = 1;
    }
    lane_set unsolved = {first_lanes(count).plane & ~solved};
    FOR_EACH_LANE(lane, unsolved) {
        found[lane] = has_lane((lane_set){dead}, lane) ? 0 : NONET_UNFINISHED;
    }
}

STEP void write_solutions(sieve *self, sliced_search search, size_t first, lane_set solved) {
    unslice_solutions(&self->boards, self->cells);
    FOR_EACH_LANE(lane, solved) {
        write_solution(&search, first + lane, packed_lane(self->cells, lane));
    }
}

/* Takes the puzzles from `first` on, and returns the first that it has no lane for. */
static size_t sift(sieve *self, const sliced_search *search, size_t first) {
    lane_boards *boards = &self->boards;
    unsigned count = search->count - first < LANES ? (unsigned)(search->count - first) : LANES;
    vector valid = load_sieve(self, puzzles_from(search->puzzles, first), count);
    propagate_while_it_pays(boards, valid);

    vector alive = valid & ~boards->dead;
    lane_set solved = {alive & ~find_unfilled(boards)};
    write_counts(search->found + first, count, solved.plane, valid & ~alive);
    if (wants_solutions(search) && any_bit(solved.plane)) {
        write_solutions(self, *search, first, solved);
    }
    self->first = first;
    self->waiting = list_lanes(alive & ~solved.plane, self->undecided);
    if (self->waiting > 0) {
        clear_notes(boards);
        unslice(boards);
    }
    return first + count;
}

#endif
