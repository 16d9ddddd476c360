/* Arranges a problem for the lanes. */
#include "solve/general/lanes/lanes.h"

/* How long a round takes, as work in the plain search. */
static uint64_t work_per_round(const problem *rules) {
    enum { PER_CELL = 16, PER_NODE = 4 };
    uint64_t work = 0;
    for (uint32_t index = 0; index < propagator_count(rules); index++) {
        const propagator *next = ITEMS(propagator, rules->propagators) + index;
        work += (uint64_t)PER_CELL * next->count;
        work += next->kind == PROPAGATE_MACHINE ? (uint64_t)PER_NODE * next->paths.node_count : 0;
    }
    return work;
}

/* Every propagator runs in every round, which cannot be stopped half-way. */
bool nonet_suits_lanes(const problem *rules) {
    return rules->size == DIGITS && work_per_round(rules) <= 1 << 18;
}

void nonet_release_lanes(lane_search *self) {
    nonet_buffer_free(&self->stack);
    nonet_buffer_free(&self->played);
    nonet_buffer_free(&self->solved);
    nonet_buffer_free(&self->states);
    nonet_buffer_free(&self->claims);
    nonet_buffer_free(&self->scratch);
}

/* A cell that sees only one of them needs no claim: a digit that has one place goes there. */
static void add_claims(lane_search *self, const problem *rules, const uint16_t *cells, int count) {
    uint16_t seen[LANE_CELLS] = {0};
    for (int i = 0; i < count; i++) {
        for (int word = 0; word < rules->words; word++) {
            for (uint64_t peers = rules->peers[cells[i]].words[word]; peers;) {
                seen[64 * word + take_bit(&peers)] |= 1 << i;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        seen[cells[i]] = 0;
    }
    for (int first = 0; first < LANE_CELLS; first++) {
        unsigned part = seen[first];
        if (!has_several(part)) {
            continue;
        }
        claim added = {.rest = (uint16_t)(part ^ bit_range(0, count - 1))};
        for (int cell = first; cell < LANE_CELLS && added.count < sizeof added.cells; cell++) {
            if (seen[cell] == part) {
                added.cells[added.count++] = (uint8_t)cell;
                seen[cell] = 0;
            }
        }
        buffer_add(&self->claims, &added, sizeof added);
    }
    buffer_add(&self->claims, &(claim){0}, sizeof(claim));
}

static bool arrange_rules(lane_search *self, const problem *rules) {
    lane_round *round = &self->round;
    round->rules = rules;
    round->states = refill_zeros(&self->states, propagator_count(rules) * sizeof(propagator_state));
    char *scratch = refill_zeros(&self->scratch, scratch_size(rules) + WIDEST_PLANE);
    if (!round->states || !scratch) {
        return false;
    }
    round->scratch = scratch + -(uintptr_t)scratch % WIDEST_PLANE;
    memcpy(round->far_peers, rules->peers, sizeof round->far_peers);
    buffer_clear(&self->claims);
    self->work_per_round = work_per_round(rules);

    for (uint32_t index = 0; index < propagator_count(rules); index++) {
        const propagator *next = ITEMS(propagator, rules->propagators) + index;
        const uint16_t *cells = cells_from(rules, next->first);
        round->states[index].first_claim = LENGTH(claim, self->claims);

        if (next->kind == PROPAGATE_CAGE || next->kind == PROPAGATE_RUN ||
            next->kind == PROPAGATE_CLAIMS) {
            add_claims(self, rules, cells, next->count);
        }
        for (int i = 0; next->kind == PROPAGATE_UNIT && i < DIGITS * DIGITS; i++) {
            clear_bit(round->far_peers[cells[i / DIGITS]].words, cells[i % DIGITS]);
        }
    }
    round->claims = ITEMS(claim, self->claims);
    return !buffer_failed(&self->claims);
}

static round_player *best_player(void) {
#ifdef __x86_64__
    if (nonet_kernel_name(NONET_KERNEL_AVX2)) {
        return nonet_play_avx2_round;
    }
#endif
    return nonet_play_portable_round;
}

bool nonet_start_lanes(lane_search *self, const problem *rules, const digit_set *cells,
                       const uint32_t *weights) {
    self->play = best_player();

    memcpy(self->weights, weights, sizeof self->weights);
    buffer_clear(&self->solved);
    packed_board *first = refill_zeros(&self->stack, sizeof *first);
    if (!first || !buffer_refill(&self->played, BOARDS_PER_ROUND * sizeof *first)) {
        return false;
    }
    self->stack.size = sizeof *first;

    for (int cell = 0; cell < LANE_CELLS; cell++) {
        flip_digits(first, cell, cells[cell]);
    }
    return arrange_rules(self, rules);
}
