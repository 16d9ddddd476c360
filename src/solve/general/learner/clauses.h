/* The learner's state, and the loop that draws every consequence of a literal. */
#ifndef NONET_SOLVE_GENERAL_LEARNER_CLAUSES_H
#define NONET_SOLVE_GENERAL_LEARNER_CLAUSES_H

#include "solve/general/learner/learner.h"

enum { LARGEST_GROUP = 64 };

/* Exactly one of its members is true. */
typedef struct choice {
    /* A bit for each member that is not known to be false. Once one is true it gets all bits, so
     * that the others leave without a second look. */
    uint64_t open;
    uint32_t first; /* in `members` */
    uint32_t count;
} choice;

/* A choice as it was before a change. */
typedef struct change {
    uint64_t open;
    uint32_t choice;
} change;

typedef struct level_start {
    uint32_t trail_size, change_count;
} level_start;

/* In the learner's `clauses`, followed by its literals. The first two are watched. */
typedef struct clause {
    uint32_t count;
    uint16_t glue; /* the number of levels that it spanned; 0 unless it was learnt */
    uint16_t used; /* it helped to explain a failure lately */
    literal literals[];
} clause;

/* A clause to look at when a literal becomes false, unless its `blocker` is true. */
typedef struct watcher {
    literal blocker;
    uint32_t clause;
} watcher;

typedef struct watch_list {
    uint32_t first, count, capacity; /* in `watchers` */
} watch_list;

/* Why a literal is true: one of these, plus four times the false literal, the choice or the clause
 * that left it no other way. */
typedef uint32_t reason;
enum { BY_GUESS, BY_LITERAL, BY_CHOICE, BY_CLAUSE };

typedef struct variable {
    uint32_t level;
    reason why;
    uint32_t heap_place; /* from 1; 0 when it is not there */
    uint8_t seen;

} variable;

struct learner {
    uint32_t variable_count;
    nonet_buffer choices, members;
    nonet_buffer clauses; /* words */
    nonet_buffer lists, watchers;
    nonet_buffer storage; /* of the arrays below */

    /* Where each literal stands: 64 times a choice plus its place there. */
    uint32_t *place_starts, *places;

    int8_t *values; /* of each literal: 1, -1, or 0 while unknown */
    variable *variables;
    double *activities;
    uint32_t *heap, heap_size;

    literal *trail;
    uint32_t trail_size, head; /* those before `head` have been propagated */
    change *changes;
    uint32_t change_count;
    level_start *level_starts;
    uint32_t level;

    /* The literals of the latest failure, which are all false. */
    const literal *conflict;
    uint32_t conflict_size;
    literal clash[2];

    literal *learnt, *marked;
    uint32_t learnt_size, marked_size;
    uint32_t *level_stamps;

    bool is_refuted, has_failed;
    double bump;
    uint64_t work, conflicts, next_restart, next_cleaning;
    uint32_t cleanings;
};

static inline clause *clause_at(const learner *self, uint32_t word) {
    return (clause *)(ITEMS(uint32_t, self->clauses) + word);
}

enum { CLAUSE_WORDS = sizeof(clause) / sizeof(uint32_t) };

static inline void assign(learner *self, literal made_true, reason why) {
    self->values[made_true] = 1;
    self->values[opposite(made_true)] = -1;
    variable *of = &self->variables[made_true / 2];
    of->level = self->level;
    of->why = why;
    self->trail[self->trail_size++] = made_true;
}

/* Stores a clause, and returns where. */
uint32_t nonet_store_clause(learner *self, const literal *literals, size_t count, unsigned glue);
void nonet_watch_clause(learner *self, uint32_t word);

/* At level 0: drops what is settled, and the DISCARDED clauses, and watches the rest. */
enum { DISCARDED = UINT16_MAX };
void nonet_rewatch_clauses(learner *self);

/* False on a conflict, or when memory runs out. */
bool nonet_draw_consequences(learner *self);

/* Learns a clause from the conflict. Its first literal is the one to assert, and its second has the
 * level to go back to. Returns its glue. */
unsigned nonet_analyse_conflict(learner *self);

/* Makes the variable of a false literal more likely to be guessed. */
void nonet_bump_variable(learner *self, literal of);

#endif
