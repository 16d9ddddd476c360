/* A search that learns a clause from each failure, over variables that are true or false. Nearly
 * all of a Sudoku is groups of literals of which exactly one is true, so those are built in. */
#ifndef NONET_SOLVE_GENERAL_LEARNER_LEARNER_H
#define NONET_SOLVE_GENERAL_LEARNER_LEARNER_H

#include "solve/general/problem/bits.h"

/* Twice a variable, plus 1 for its negation. Variable 0 is always true. */
typedef uint32_t literal;
enum { ALWAYS = 0, NEVER = 1 };

static inline literal opposite(literal of) {
    return of ^ 1;
}

typedef struct learner learner;

learner *nonet_learner_create(void);
void nonet_learner_free(learner *self);

/* ---- Stating a problem. Memory that runs out is reported when it is finished. -------------- */

void nonet_learner_clear(learner *self);
literal nonet_new_literal(learner *self);
void nonet_exactly_one(learner *self, const literal *members, size_t count);
void nonet_at_least_one(learner *self, const literal *members, size_t count);

/* How many literals the groups and clauses hold so far. */
size_t nonet_learner_size(const learner *self);

/* False if memory ran out. */
bool nonet_learner_finish(learner *self);

/* ---- Solving it ---------------------------------------------------------------------------- */

/* Looks for a solution in which the `assumed` literals are true, for about `effort` more work.
 * NONET_OK, NONET_UNSOLVABLE, NONET_NO_MEMORY, or NONET_LIMIT after which it may be called again.
 * What it learns holds whatever was assumed. */
nonet_status nonet_learner_search(learner *self, const literal *assumed, size_t count,
                                  uint64_t effort);

/* After NONET_OK. */
bool nonet_is_true(const learner *self, literal of);

#endif
