/* A round, as each kernel compiles it after defining VECTOR_BYTES and PLAY_ROUND. */
#include "solve/general/lanes/cages.h"
#include "solve/general/lanes/singles.h"
#include "solve/general/lanes/sums.h"
#include "solve/general/lanes/tables.h"

static vector propagate(lane_boards *self, const lane_round *round, uint32_t index) {
    const problem *rules = round->rules;
    const propagator *next = ITEMS(propagator, rules->propagators) + index;
    const uint16_t *cells = cells_from(rules, next->first);
    const claim *claims = round->claims + round->states[index].first_claim;
    switch (next->kind) {
    case PROPAGATE_PAIR:
        return propagate_pair(self, cells, ITEMS(pair_table, rules->tables) + next->table);
    case PROPAGATE_UNIT:
        return propagate_unit(self, cells);
    case PROPAGATE_CLAIMS: {
        vector needed[DIGITS];
        claim_digits(self, cells, claims, memset(needed, 0xFF, sizeof needed));
        return self->alive;
    }
    case PROPAGATE_RUN: {
        uint16_t runs[DIGITS];
        for (int low = 0; low < DIGITS; low++) {
            runs[low] = (uint16_t)bit_range(low, low + next->count - 1);
        }
        return fit_sets(self, cells, next->count, runs, runs + DIGITS + 1 - next->count, claims);
    }
    case PROPAGATE_CAGE:
        return fit_sets(self, cells, next->count,
                        combinations_from(&rules->sets, next->count, next->total),
                        combinations_from(&rules->sets, next->count, next->total + 1), claims);
    case PROPAGATE_SUM: {
        vector within = bound_sum(self, rules, next, 1);
        return within & bound_sum(self, rules, next, -1);
    }
    default:
        return propagate_machine(self, cells, &rules->diagrams, next->paths);
    }
}

static void run(lane_boards *self, lane_round *round, uint32_t index) {
    vector failed = self->alive & ~propagate(self, round, index);
    round->states[index].failures += count_lanes(failed);
    self->alive ^= failed;
}

/* Every propagator runs once, and singles once more. A lane in which those still place a digit is
 * `changing`, and had better wait for another round than guess. */
static void propagate_all(lane_boards *self, lane_round *round) {
    const propagator *all = ITEMS(propagator, round->rules->propagators);
    for (uint32_t index = 0; index < propagator_count(round->rules); index++) {
        run(self, round, index);
    }
    self->changing = (vector){0};
    self->alive &= propagate_far_peers(self, round->far_peers);
    for (uint32_t index = 0; index < round->rules->own_count; index++) {
        if (all[index].kind == PROPAGATE_UNIT) {
            run(self, round, index);
        }
    }
}

static void set_outcomes(packed_board *boards, vector lanes, uint8_t outcome) {
    lane_set set = {lanes};
    FOR_EACH_LANE(lane, set) {
        boards[lane].outcome = outcome;
    }
}

/* Gives each of the lanes the cell of the first preference that it meets. Returns those that are
 * full. */
STEP vector choose_cells(lane_boards *self, const preference *next, vector lanes,
                         packed_board *boards) {
    vector(*within)[DIGITS - 1] = (vector(*)[DIGITS - 1]) self->scratch;
    for (int cell = 0; cell < LANE_CELLS; cell++) {
        vector more_than[DIGITS + 1] = {0};
        EACH_DIGIT(digit) {
            UNROLLED for (int count = digit; count > 0; count--) {
                more_than[count] =
                    or_both(more_than[count], more_than[count - 1], digits_of(self, cell)[digit]);
            }
            more_than[0] |= digits_of(self, cell)[digit];
        }
        UNROLLED for (int most = 2; most <= DIGITS; most++) {
            within[cell][most - 2] = more_than[1] & ~more_than[most];
        }
    }
    for (const preference *end = next + PREFERENCES; next < end && any_bit(lanes); next++) {
        vector meeting = lanes & within[next->cell][next->most_digits - 2];
        lanes ^= meeting;
        if (any_bit(meeting)) {
            set_outcomes(boards, meeting, next->cell);
        }
    }
    return lanes;
}

/* A board is solved if it was full already, since then every propagator has seen it so. */
static void play_lanes(lane_round *round, packed_board *boards, int count) {
    lane_boards *self = round->scratch;
    slice(self, boards, count);
    vector busy = self->alive;
    vector was_open = {0};
    for (int cell = 0; cell < LANE_CELLS; cell++) {
        count_cell(self, cell, digits_of(self, cell));
        was_open |= self->open[cell];
    }
    propagate_all(self, round);
    vector unchosen = choose_cells(self, round->preferences, self->alive & ~self->changing, boards);
    set_outcomes(boards, busy & ~self->alive, DEAD);
    set_outcomes(boards, self->alive & (unchosen | self->changing), CHANGING);
    set_outcomes(boards, self->alive & ~was_open, SOLVED);
    unslice(self, boards);
}

void PLAY_ROUND(lane_round *round, packed_board *boards, int count) {
    for (; count > 0; count -= LANES, boards += LANES) {
        play_lanes(round, boards, count < LANES ? count : LANES);
    }
}
