/* What the guard holds true, in the order that it came to, and what follows from that. */
#ifndef NONET_SOLVE_GUARD_TRAIL_H
#define NONET_SOLVE_GUARD_TRAIL_H

#include "solve/guard/constraints.h"

/* Values add up over a constraint without mixing. */
enum { UNKNOWN = 0, IS_TRUE = 1, IS_FALSE = 16 };

/* A reason is a constraint_kind, or else where a learned clause starts. */
enum { FIRST_CLAUSE = CONSTRAINT_KINDS, NO_CLAUSE = 0 };

/* The guard lives on the stack, which may be a small thread's. More room gains little. */
enum { CLAUSE_WORDS = 12288 };

/* At least one of the literals is true. The first two are watched: the clause is on the list of
 * each, and needs no look until one of them is false. */
typedef struct {
    uint16_t next[2];
    uint16_t size;
    uint16_t levels; /* how many guesses it spanned; the fewer, the more use it is */
    uint16_t literals[];
} clause;

enum { CLAUSE_HEADER = sizeof(clause) / sizeof(uint16_t) };

typedef struct {
    uint8_t values[LITERALS];
    uint16_t level_of[VARIABLES], index_of[VARIABLES], reason_of[VARIABLES];
    uint16_t literals[VARIABLES];
    unsigned size, propagated;
    unsigned level; /* the number of open guesses */

    struct {
        unsigned literal, reason; /* the reason forces the literal, which is false */
    } conflict;

    uint16_t watchers[LITERALS];
    unsigned words_used;
    uint16_t words[CLAUSE_WORDS];
} trail;

static inline clause *clause_at(trail *known, unsigned start) {
    return (clause *)&known->words[start];
}

static inline void assign(trail *known, unsigned literal, unsigned reason) {
    unsigned variable = variable_of(literal);
    assert(known->values[literal] == UNKNOWN);
    known->values[literal] = IS_TRUE;
    known->values[negated(literal)] = IS_FALSE;
    known->level_of[variable] = known->level;
    known->index_of[variable] = known->size;
    known->reason_of[variable] = reason;
    known->literals[known->size++] = literal;
}

static inline void watch(trail *known, unsigned start, unsigned which) {
    clause *watched = clause_at(known, start);
    watched->next[which] = known->watchers[watched->literals[which]];
    known->watchers[watched->literals[which]] = start;
}

static inline bool fail(trail *known, unsigned literal, unsigned reason) {
    known->conflict.literal = literal;
    known->conflict.reason = reason;
    return false;
}

/* This and the next two follow up a literal that has come true, and return false on a conflict. */
FOLDED bool apply_constraint(trail *known, unsigned literal, constraint_kind kind) {
    constraint rule;
    find_constraint(variable_of(literal), kind, &rule);
    unsigned sum = 0;
    for (unsigned i = 0; i < rule.size; i++) {
        sum += known->values[rule.literals[i]];
    }
    unsigned trues = sum % IS_FALSE;
    unsigned possible = rule.size - sum / IS_FALSE;
    if (trues > rule.needed || possible < rule.needed) {
        /* Blame the newest of the members that are to blame. */
        unsigned blamed = trues > rule.needed ? IS_TRUE : IS_FALSE;
        unsigned newest = 0;
        for (unsigned i = 0; i < rule.size; i++) {
            unsigned index = known->index_of[variable_of(rule.literals[i])];
            newest = known->values[rule.literals[i]] == blamed && index > newest ? index : newest;
        }
        return fail(known, negated(known->literals[newest]), kind);
    }
    if (trues < possible && (trues == rule.needed || possible == rule.needed)) {
        for (unsigned i = 0; i < rule.size; i++) {
            if (known->values[rule.literals[i]] == UNKNOWN) {
                assign(known, rule.literals[i] ^ (trues == rule.needed), kind);
            }
        }
    }
    return true;
}

static inline bool apply_constraints(trail *known, unsigned literal) {
    unsigned place = variable_of(literal) / 9;
    bool is_cell = place < CELLS;
    bool is_column_triad = place >= FIRST_COLUMN_TRIAD;
    return apply_constraint(known, literal, DIGITS_OF_PLACE) &&
           (is_column_triad || apply_constraint(known, literal, CELLS_OF_ROW_TRIAD)) &&
           (!(is_cell || is_column_triad) ||
            apply_constraint(known, literal, CELLS_OF_COLUMN_TRIAD)) &&
           (is_cell || (apply_constraint(known, literal, TRIADS_OF_LINE) &&
                        apply_constraint(known, literal, TRIADS_OF_BOX)));
}

static inline bool apply_clauses(trail *known, unsigned literal) {
    unsigned lost = negated(literal);
    for (uint16_t *link = &known->watchers[lost]; *link != NO_CLAUSE;) {
        unsigned start = *link;
        clause *watched = clause_at(known, start);
        unsigned which = watched->literals[1] == lost;
        unsigned other = watched->literals[!which];
        if (known->values[other] != IS_TRUE) {
            unsigned spare = 2;
            while (spare < watched->size && known->values[watched->literals[spare]] == IS_FALSE) {
                spare++;
            }
            if (spare < watched->size) {
                *link = watched->next[which];
                watched->literals[which] = watched->literals[spare];
                watched->literals[spare] = lost;
                watch(known, start, which);
                continue;
            }
            if (known->values[other] == IS_FALSE) {
                return fail(known, other, start);
            }
            assign(known, other, start);
        }
        link = &watched->next[which];
    }
    return true;
}

static inline bool propagate_trail(trail *known) {
    while (known->propagated < known->size) {
        unsigned literal = known->literals[known->propagated++];
        if (!apply_constraints(known, literal) || !apply_clauses(known, literal)) {
            return false;
        }
    }
    return true;
}

static inline void undo_to_level(trail *known, unsigned level) {
    while (known->size > 0 &&
           known->level_of[variable_of(known->literals[known->size - 1])] > level) {
        unsigned literal = known->literals[--known->size];
        known->values[literal] = known->values[negated(literal)] = UNKNOWN;
        known->propagated = known->size;
    }
    known->level = level;
}

/* The false literals that made `reason` force `literal`. A clause lists `literal` among them. */
typedef struct {
    const uint16_t *literals;
    unsigned size;
    uint16_t room[9];
} causes;

static inline void find_causes(trail *known, unsigned literal, unsigned reason, causes *found) {
    if (reason >= FIRST_CLAUSE) {
        found->literals = clause_at(known, reason)->literals;
        found->size = clause_at(known, reason)->size;
        return;
    }
    constraint rule;
    find_constraint(variable_of(literal), reason, &rule);
    bool forced_in = false;
    for (unsigned i = 0; i < rule.size; i++) {
        forced_in |= rule.literals[i] == literal;
    }
    found->literals = found->room;
    found->size = 0;
    for (unsigned i = 0; i < rule.size; i++) {
        unsigned cause = rule.literals[i] ^ !forced_in;
        found->room[found->size] = cause;
        found->size += known->values[cause] == IS_FALSE &&
                       known->index_of[variable_of(cause)] < known->index_of[variable_of(literal)];
    }
}

#endif
