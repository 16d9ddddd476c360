/* From a conflict to the clause that keeps it from happening again. */
#include "solve/general/learner/clauses.h"

enum { UNSEEN, IN_CLAUSE, IMPLIED, NOT_IMPLIED };
enum { DEEPEST = 100 };

/* The literals that made a variable what it is. All are false, but for its own if that is there. */
static uint32_t reason_for(learner *self, const variable *of, literal *only,
                           const literal **literals) {
    uint32_t index = of->why / 4;
    if (of->why % 4 == BY_LITERAL) {
        *only = index;
        *literals = only;
        return 1;
    }
    if (of->why % 4 == BY_CHOICE) {
        const choice *among = ITEMS(choice, self->choices) + index;
        *literals = ITEMS(literal, self->members) + among->first;
        return among->count;
    }
    *literals = clause_at(self, index)->literals;
    return clause_at(self, index)->count;
}

static void mark(learner *self, literal of, int how) {
    self->variables[of / 2].seen = (uint8_t)how;
    self->marked[self->marked_size++] = of;
}

/* Resolves backwards along the trail until one literal of the last level is left. */
static void find_cut(learner *self) {
    const literal *literals = self->conflict;
    uint32_t count = self->conflict_size;
    uint32_t at = self->trail_size;
    uint32_t unresolved = 0;
    literal only = NEVER;
    self->learnt_size = 1;
    self->marked_size = 0;
    for (;;) {
        self->work += count;
        for (uint32_t i = 0; i < count; i++) {
            const variable *of = &self->variables[literals[i] / 2];
            if (of->seen || of->level == 0) {
                continue;
            }
            mark(self, literals[i], IN_CLAUSE);
            nonet_bump_variable(self, literals[i]);
            unresolved += of->level == self->level;
            self->learnt[self->learnt_size] = literals[i];
            self->learnt_size += of->level != self->level;
        }
        do {
            at--;
        } while (!self->variables[self->trail[at] / 2].seen);
        if (--unresolved == 0) {
            self->learnt[0] = opposite(self->trail[at]);
            return;
        }
        const variable *next = &self->variables[self->trail[at] / 2];
        if (next->why % 4 == BY_CLAUSE) {
            clause_at(self, next->why / 4)->used = 1;
        }
        count = reason_for(self, next, &only, &literals);
    }
}

/* Whether the rest of the clause makes a literal false anyway. The clause's levels are stamped. */
static bool is_implied(learner *self, literal of, int depth) {
    const variable *cause = &self->variables[of / 2];
    if (cause->why == BY_GUESS || depth == DEEPEST ||
        self->level_stamps[cause->level] != (uint32_t)self->conflicts) {
        return false;
    }
    literal only = NEVER;
    const literal *literals = NULL;
    uint32_t count = reason_for(self, cause, &only, &literals);
    self->work += count;
    for (uint32_t i = 0; i < count; i++) {
        const variable *earlier = &self->variables[literals[i] / 2];
        if (earlier == cause || earlier->level == 0) {
            continue;
        }
        if (earlier->seen == UNSEEN) {
            mark(self, literals[i],
                 is_implied(self, literals[i], depth + 1) ? IMPLIED : NOT_IMPLIED);
        }
        if (earlier->seen == NOT_IMPLIED) {
            return false;
        }
    }
    return true;
}

/* A placed digit makes many literals false at once. Where the clause has several of them, the
 * digit itself stands for them all. */
static void replace_by_causes(learner *self) {
    uint32_t count = self->learnt_size;
    uint32_t first_marked = self->marked_size;
    for (uint32_t i = 1; i < count; i++) {
        reason why = self->variables[self->learnt[i] / 2].why;
        variable *cause = &self->variables[why % 4 == BY_LITERAL ? why / 8 : 0];
        if (cause->level == 0 || cause->seen == IN_CLAUSE) {
            continue;
        }
        if (cause->seen == UNSEEN) {
            mark(self, why / 4, NOT_IMPLIED);
        } else {
            cause->seen = IN_CLAUSE;
            self->learnt[self->learnt_size++] = why / 4;
        }
    }
    uint32_t kept = first_marked;
    for (uint32_t i = first_marked; i < self->marked_size; i++) {
        variable *cause = &self->variables[self->marked[i] / 2];
        cause->seen = cause->seen == IN_CLAUSE ? IN_CLAUSE : UNSEEN;
        self->marked[kept] = self->marked[i];
        kept += cause->seen == IN_CLAUSE;
    }
    self->marked_size = kept;
}

static unsigned stamp_levels(learner *self) {
    unsigned glue = 1;
    for (uint32_t i = 1; i < self->learnt_size; i++) {
        uint32_t *stamp = &self->level_stamps[self->variables[self->learnt[i] / 2].level];
        glue += *stamp != (uint32_t)self->conflicts;
        *stamp = (uint32_t)self->conflicts;
    }
    return glue;
}

unsigned nonet_analyse_conflict(learner *self) {
    find_cut(self);
    replace_by_causes(self);
    unsigned glue = stamp_levels(self);
    literal *learnt = self->learnt;
    uint32_t kept = 1;
    for (uint32_t i = 1; i < self->learnt_size; i++) {
        literal next = learnt[i];
        if (is_implied(self, next, 0)) {
            continue;
        }
        learnt[kept++] = next;
        if (self->variables[next / 2].level > self->variables[learnt[1] / 2].level) {
            learnt[kept - 1] = learnt[1];
            learnt[1] = next;
        }
    }
    self->learnt_size = kept;
    for (uint32_t i = 0; i < self->marked_size; i++) {
        self->variables[self->marked[i] / 2].seen = UNSEEN;
    }
    return glue;
}
