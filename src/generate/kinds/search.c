/* Guessing on a sketch: at the first cell with the fewest candidates, on a copy of the board. */
#include "generate/kinds/sketch.h"

typedef struct guessing {
    sketch *sketch;
    random_stream *stream; /* for filling; NULL to look for a second solution */
    int guesses_left;
} guessing;

static int tightest_cell(const sketch *self) {
    int tightest = 0;
    int fewest = MAX_SIZE + 1;
    for (int cell = 0; cell < self->cell_count && fewest > 2; cell++) {
        digit_set more = self->board[cell] & (self->board[cell] - 1);
        int count = 1;
        for (; more && count < fewest; more &= more - 1) {
            count++;
        }
        if (count > 1 && count < fewest) {
            fewest = count;
            tightest = cell;
        }
    }
    return tightest;
}

static digit_set choose_digit(const guessing *self, int cell) {
    digit_set digits = self->sketch->board[cell];
    if (!self->stream) {
        digits &= ~digit_bit(self->sketch->solution[cell]);
    }
    for (int skip = self->stream ? random_below(self->stream, digit_count(digits)) : 0; skip > 0;
         skip--) {
        digits &= digits - 1;
    }
    return digits & -digits;
}

/* NONET_OK leaves the sketch on a full board that some guess led to. */
static nonet_status guess(guessing *self) {
    sketch *at = self->sketch;
    digit_set *board = at->board;
    while (at->open > 0) {
        if (--self->guesses_left < 0) {
            return NONET_LIMIT;
        }
        int open = at->open;
        int cell = tightest_cell(at);
        digit_set digit = choose_digit(self, cell);
        at->board = memcpy(board + at->cell_count, board, at->cell_count * sizeof *board);
        nonet_status status =
            nonet_suppose_digits(at, cell, digit) ? guess(self) : NONET_UNSOLVABLE;
        if (status != NONET_UNSOLVABLE) {
            return status;
        }
        at->board = board;
        at->open = open;
        if (!nonet_suppose_digits(at, cell, ~digit)) {
            return NONET_UNSOLVABLE;
        }
    }
    return NONET_OK;
}

static nonet_status complete_givens(sketch *self, random_stream *stream, int guesses) {
    nonet_deduce(self, NULL, 0);
    nonet_status status = guess(&(guessing){self, stream, guesses});
    for (int cell = 0; status == NONET_OK && cell < self->cell_count; cell++) {
        self->solution[cell] = lowest_digit(self->board[cell]);
    }
    return status;
}

nonet_status nonet_fill_sketch(sketch *self, random_stream *stream, int guesses) {
    memset(self->givens, 0, self->cell_count);
    return complete_givens(self, stream, guesses);
}

/* Each round takes a few digits out of the whole grid and puts them back at random. With more than
 * four, that mostly fails. */
nonet_status nonet_stir_solution(sketch *self, random_stream *stream, const nonet_stop *stop) {
    enum { ROUNDS = 1000, DIGITS_TAKEN = 4, GUESSES = 500 };
    for (int round = 0; round < ROUNDS; round++) {
        if (stop_requested(stop)) {
            return NONET_STOPPED;
        }
        uint16_t ranks[MAX_SIZE];
        list_in_random_order(stream, ranks, self->size);
        for (int cell = 0; cell < self->cell_count; cell++) {
            int digit = self->solution[cell];
            self->givens[cell] = ranks[digit - 1] < DIGITS_TAKEN ? 0 : digit;
        }
        complete_givens(self, stream, GUESSES);
    }
    return NONET_OK;
}

/* Every guess is against the solution, so that is what is left when they have all failed. */
nonet_status nonet_judge_sketch(sketch *self, int guesses) {
    const digit_set *first = self->board;
    nonet_status status = guess(&(guessing){self, NULL, guesses});
    assert(status != NONET_UNSOLVABLE);
    return status == NONET_OK && self->board != first ? NONET_MULTIPLE : status;
}
