#include "solve/general/lanes/lanes.h"

#include "solve/general/problem/weights.h"

/* Lanes fail in many places at once, so their weights fade more slowly than the plain search's. */
enum { FAILURES_TO_FADE = 4096 };

/* A guess makes a board for each digit. The last takes all that are left, to choose again. */
enum { MOST_BRANCHES = 5 };

/* Orders every cell and number of digits by promise. It is a counting sort by the top bits of a
 * float, which are about its logarithm. One guess more keeps that above 0. */
static void rank_cells(lane_search *self) {
    enum { STEPS = 16, RANKS = 32 * STEPS, UNUSED_BITS = 19, RANK_OF_ONE = 127 * STEPS };
    uint16_t starts[RANKS + 1] = {0};
    uint16_t ranks[LANE_CELLS][DIGITS + 1];
    for (int cell = 0; cell < LANE_CELLS; cell++) {
        for (int most = 2; most <= DIGITS; most++) {
            uint32_t bits = promise_of(self->weights[cell] + FOR_THE_GUESS, most);
            ranks[cell][most] = (uint16_t)(RANKS - 1 + RANK_OF_ONE - (bits >> UNUSED_BITS));
            starts[ranks[cell][most] + 1]++;
        }
    }
    for (int rank = 0; rank < RANKS; rank++) {
        starts[rank + 1] += starts[rank];
    }
    for (int cell = 0; cell < LANE_CELLS; cell++) {
        for (int most = 2; most <= DIGITS; most++) {
            self->round.preferences[starts[ranks[cell][most]]++] =
                (preference){(uint8_t)cell, (uint8_t)most};
        }
    }
}

static void blame_rules(lane_search *self, uint32_t failures) {
    const problem *rules = self->round.rules;
    for (uint32_t index = 0; index < propagator_count(rules); index++) {
        propagator_state *its = &self->round.states[index];
        blame_rule(rules, ITEMS(propagator, rules->propagators) + index, its->failures,
                   self->weights);
        its->failures = 0;
    }
    for (int cell = 0; cell < LANE_CELLS; cell++) {
        self->weights[cell] = (uint32_t)((uint64_t)self->weights[cell] * FAILURES_TO_FADE /
                                         (FAILURES_TO_FADE + failures));
    }
}

/* Stores the boards that a guess makes from `top` on, and returns their end. */
static packed_board *add_guesses(packed_board *top, const packed_board *from) {
    uint8_t cell = from->outcome;
    digit_set digits = digits_at(from, cell);
    digit_set left = digits;
    for (int branch = 1; left; branch++, top++) {
        digit_set tried = branch < MOST_BRANCHES ? left & -left : left;
        left ^= tried;
        *top = *from;
        top->guessed = cell;
        flip_digits(top, cell, digits ^ tried);
    }
    return top;
}

static bool play_round(lane_search *self) {
    uint32_t count = LENGTH(packed_board, self->stack);
    count = count < BOARDS_PER_ROUND ? count : BOARDS_PER_ROUND;
    size_t size = count * sizeof(packed_board);
    self->stack.size -= size;
    packed_board *boards = memcpy(self->played.bytes, self->stack.bytes + self->stack.size, size);
    packed_board *top = buffer_extend(&self->stack, MOST_BRANCHES * size);
    if (!top) {
        return false;
    }
    rank_cells(self);
    self->play(&self->round, boards, (int)count);
    uint32_t failures = 0;
    for (const packed_board *next = boards; next < boards + count; next++) {
        if (next->outcome == DEAD) {
            self->weights[next->guessed] += FOR_THE_GUESS;

            failures++;
        } else if (next->outcome == SOLVED) {
            buffer_add(&self->solved, next, sizeof *next);
        } else if (next->outcome == CHANGING) {
            *top++ = *next;
        } else {
            top = add_guesses(top, next);
        }
    }
    self->stack.size = (size_t)((char *)top - self->stack.bytes);
    blame_rules(self, failures);

    return !buffer_failed(&self->solved);
}

nonet_status nonet_search_lanes(lane_search *self, uint64_t effort, const nonet_stop *stop,
                                digit_set *solution) {
    for (uint64_t work = 0; self->solved.size == 0; work += self->work_per_round) {
        if (self->stack.size == 0) {
            return NONET_UNSOLVABLE;
        }
        if (work > effort) {
            return NONET_LIMIT;
        }
        if (stop_requested(stop)) {
            return NONET_STOPPED;
        }
        if (!play_round(self)) {
            return NONET_NO_MEMORY;
        }
    }
    self->solved.size -= sizeof(packed_board);
    const packed_board *found =
        ITEMS(packed_board, self->solved) + LENGTH(packed_board, self->solved);
    for (int cell = 0; cell < LANE_CELLS; cell++) {
        solution[cell] = digits_at(found, cell);
    }
    return NONET_OK;
}
