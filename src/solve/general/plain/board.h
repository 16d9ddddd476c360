/* The digits that each cell may still take, and the propagators that take them away. */
#ifndef NONET_SOLVE_GENERAL_PLAIN_BOARD_H
#define NONET_SOLVE_GENERAL_PLAIN_BOARD_H

#include "solve/general/problem/problem.h"

typedef struct board {
    const problem *rules;
    digit_set *cells;
    uint64_t *open; /* the cells whose digit has not yet been taken from their peers */

    /* For each digit, `words` words of the cells that may still have it. Some have lost it in other
     * ways than take_digit, and are not yet struck out. */
    uint64_t *places;

    uint64_t *pending; /* a bit for each propagator that has a cell which has changed */
    uint16_t singles[MAX_CELLS + 1]; /* open cells that are down to one digit */
    int single_count;

    const propagator *culprit; /* the one that failed, or NULL if a placed digit did */
    uint32_t changes;          /* of any cell so far */
    int16_t credits[MOST_DERIVED];
    uint64_t work; /* about the number of cells looked at */

    uint32_t *reached; /* scratch for a diagram: two numbers for each node */
} board;

/* Leaves a cell with `digits`, which are fewer than it has. False if that is none. */
static inline bool narrow(board *self, int cell, digit_set digits) {
    self->cells[cell] = digits;
    self->singles[self->single_count] = (uint16_t)cell;
    self->single_count += digits && !has_several(digits);
    int words = self->rules->watch_words;
    const uint64_t *watchers = ITEMS(uint64_t, self->rules->watchers) + (size_t)cell * words;
    self->changes++;
    for (int word = 0; word < words; word += 2) {
        *(word_pair *)&self->pending[word] |= *(const word_pair *)&watchers[word];
    }
    return digits != 0;
}

/* The same for any set, of which the cell keeps what it has. */
static inline bool keep(board *self, int cell, digit_set digits) {
    digits &= self->cells[cell];
    return digits == self->cells[cell] || narrow(self, cell, digits);
}

static inline size_t size_of_places(const problem *rules) {
    return sizeof(uint64_t) * rules->size * rules->words;
}

static inline uint64_t *places_of(const board *self, digit_set digit) {
    return self->places + (size_t)__builtin_ctz(digit) * self->rules->words;
}

/* Takes a digit from some of the 64 cells of a word. */
static inline bool take_digit(board *self, int word, uint64_t cells, digit_set digit) {
    uint64_t *places = places_of(self, digit) + word;
    cells &= *places & self->open[word];
    *places ^= cells;
    while (cells) {
        int cell = 64 * word + take_bit(&cells);
        if (!keep(self, cell, ~digit)) {
            return false;
        }
    }
    return true;
}

/* Forgets what was left to do after a failure. */
void nonet_reset_board(board *self);

/* Runs until nothing changes. False if the board has no solution. */
bool nonet_propagate(board *self);

/* The same for a board of which nothing is known, so that every propagator is to run. */
bool nonet_propagate_all(board *self);

/* Each is false on a contradiction. */
bool nonet_propagate_cage(board *self, const propagator *cage);
bool nonet_propagate_claims(board *self, const propagator *unit);
bool nonet_propagate_run(board *self, const propagator *run);
bool nonet_propagate_sum(board *self, const propagator *sum);

/* Keeps the digits of `count` cells that fit one of the sets from `first` to before `end`. */
bool nonet_fit_combinations(board *self, const uint16_t *cells, int count, const uint16_t *first,
                            const uint16_t *end);

#endif
