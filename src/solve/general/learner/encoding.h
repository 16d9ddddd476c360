/* What the files that encode a problem share. */
#ifndef NONET_SOLVE_GENERAL_LEARNER_ENCODING_H
#define NONET_SOLVE_GENERAL_LEARNER_ENCODING_H

#include "solve/general/learner/encode.h"

enum { MOST_LITERALS = 1 << 20, MOST_COMBINATIONS = 600 };

void nonet_encode_group(encoding *self, const group *whole);
void nonet_encode_run(encoding *self, const uint16_t *cells, int count);

/* The cells add up to a sum from `low` to `high`, which MOST_COMBINATIONS sets at most may make.
 * Stores the literal of each sum, from `low` on. */
void nonet_encode_combinations(encoding *self, const uint16_t *cells, int count, int low, int high,
                               literal *sums);

nonet_status nonet_encode_machine(encoding *self, const propagator *machine);
nonet_status nonet_encode_sum(encoding *self, const propagator *from, const nonet_stop *stop);

/* ---- Groups and clauses, gathered a member at a time --------------------------------------- */

static inline void add_member(encoding *self, literal member) {
    if (member != NEVER) {
        add_index(&self->members, member);
    }
}

static inline void end_exactly_one(encoding *self) {
    nonet_exactly_one(self->to, ITEMS(literal, self->members), LENGTH(literal, self->members));
    self->members.size = 0;
}

static inline void end_at_least_one(encoding *self) {
    nonet_at_least_one(self->to, ITEMS(literal, self->members), LENGTH(literal, self->members));
    self->members.size = 0;
}

/* At most one member is true, and `whole` is true just when one is. */
static inline void end_parts_of(encoding *self, literal whole) {
    if (LENGTH(literal, self->members) == 1 && ITEMS(literal, self->members)[0] == whole) {
        self->members.size = 0;
    } else if (self->members.size || whole != NEVER) {
        add_member(self, opposite(whole));
        end_exactly_one(self);
    }
}

/* The same for a new literal, which it returns. */
static inline literal end_any(encoding *self) {
    uint32_t count = LENGTH(literal, self->members);
    literal any = count > 1 ? nonet_new_literal(self->to)
                  : count   ? ITEMS(literal, self->members)[0]
                            : NEVER;
    end_parts_of(self, any);
    return any;
}

#endif
