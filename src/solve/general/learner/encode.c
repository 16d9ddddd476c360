#include "solve/general/learner/encoding.h"

void nonet_release_encoding(encoding *self) {
    nonet_learner_free(self->to);
    nonet_buffer_free(&self->parts);
    nonet_buffer_free(&self->members);
    nonet_buffer_free(&self->edges);
    nonet_buffer_free(&self->nodes);
    nonet_buffer_free(&self->labels);
    nonet_release_diagrams(&self->diagrams);
}

/* A digit of either cell needs a partner in the other. */
static void encode_pair(encoding *self, const uint16_t *cells, const pair_table *table) {
    for (int side = 0; side < 2; side++) {
        int other = cells[1 - side];
        for (uint64_t digits = self->cells[cells[side]]; digits;) {
            int digit = take_bit(&digits);
            uint64_t partners =
                partners_of(table, side, (digit_set)1 << digit) & self->cells[other];
            if (partners == self->cells[other]) {
                continue;
            }
            add_member(self, opposite(self->holds[cells[side]][digit]));
            while (partners) {
                add_member(self, self->holds[other][take_bit(&partners)]);
            }
            end_at_least_one(self);
        }
    }
}

static nonet_status encode_propagator(encoding *self, const propagator *next,
                                      const nonet_stop *stop) {
    const problem *rules = self->rules;
    const uint16_t *cells = cells_from(rules, next->first);
    switch (next->kind) {
    case PROPAGATE_PAIR:
        encode_pair(self, cells, ITEMS(pair_table, rules->tables) + next->table);
        break;
    case PROPAGATE_RUN:
        nonet_encode_run(self, cells, next->count);
        break;
    case PROPAGATE_CAGE:
        nonet_encode_combinations(self, cells, next->count, next->total, next->total,
                                  &(literal){0});
        break;
    case PROPAGATE_SUM:
        /* The diagram of a derived sum costs more than it teaches. */
        if (next < ITEMS(propagator, rules->propagators) + rules->own_count) {
            return nonet_encode_sum(self, next, stop);
        }
        break;
    case PROPAGATE_MACHINE:
        return nonet_encode_machine(self, next);
    case PROPAGATE_UNIT:
    case PROPAGATE_CLAIMS:
        break;
    }
    return NONET_OK;
}

static nonet_status check_growth(const encoding *self, const nonet_stop *stop) {
    if (nonet_learner_size(self->to) > MOST_LITERALS) {
        return NONET_LIMIT;
    }
    return stop_requested(stop) ? NONET_STOPPED : buffer_status(&self->members);
}

nonet_status nonet_encode(encoding *self, const problem *rules, const digit_set *cells,
                          const nonet_stop *stop) {
    self->to = self->to ? self->to : nonet_learner_create();
    if (!self->to) {
        return NONET_NO_MEMORY;
    }
    self->rules = rules;
    self->cells = cells;
    nonet_learner_clear(self->to);
    buffer_clear(&self->parts);
    buffer_clear(&self->members);
    for (int cell = 0; cell < rules->cell_count; cell++) {
        for (int digit = 0; digit < rules->size; digit++) {
            bool is_open = cells[cell] >> digit & 1;
            self->holds[cell][digit] = !is_open                   ? NEVER
                                       : has_several(cells[cell]) ? nonet_new_literal(self->to)
                                                                  : ALWAYS;
        }
        nonet_exactly_one(self->to, self->holds[cell], rules->size);
    }
    nonet_status status = NONET_OK;
    for (uint32_t i = 0; i < LENGTH(group, rules->groups) && status == NONET_OK; i++) {
        nonet_encode_group(self, ITEMS(group, rules->groups) + i);
        status = check_growth(self, stop);
    }

    for (uint32_t i = 0; i < propagator_count(rules) && status == NONET_OK; i++) {
        status = encode_propagator(self, ITEMS(propagator, rules->propagators) + i, stop);
        status = status == NONET_OK ? check_growth(self, stop) : status;
    }

    return status != NONET_OK || nonet_learner_finish(self->to) ? status : NONET_NO_MEMORY;
}
