/* Conflict-driven clause learning. Each conflict is traced back to a clause that forbids its cause,
 * and the search guesses among the variables of recent conflicts, so it soon works on the part of
 * the grid where the contradiction is. All of it is whole numbers, so every CPU takes one path. */
#include "solve/guard/guard.h"

#include "solve/guard/trail.h"
#include "solve/verify.h"

#include <string.h>

enum {
    CONFLICTS_PER_POLL = 32,
    CONFLICTS_PER_RESTART = 256,
    FIRST_BUMP = 1 << 8,
    LARGEST_BUMP = 1 << 24,
    BUMP_GROWTH = 32, /* each conflict counts for one part in this more than the last */
    MOST_LEVELS = 63, /* clauses that span more are all alike */
    DEEPEST_TRACE = 16,
    GUESS = UINT16_MAX, /* as a reason */
};

typedef enum { UNSEEN, IMPLIED, NOT_IMPLIED } mark;

typedef struct {
    trail known;
    int32_t activity[VARIABLES];
    int32_t bump;
    uint8_t marks[VARIABLES];
    uint16_t learned[VARIABLES];
    unsigned learned_size;
} guard;

/* Adds a false literal to the clause, unless it is of the last level. Returns 1 if so and new. */
static unsigned add_cause(guard *search, unsigned literal) {
    unsigned variable = variable_of(literal);
    unsigned level = search->known.level_of[variable];
    if (level == 0 || search->marks[variable] != UNSEEN) {
        return 0;
    }
    search->marks[variable] = IMPLIED;
    search->activity[variable] += search->bump;
    if (level < search->known.level) {
        search->learned[search->learned_size++] = literal;
    }
    return level == search->known.level;
}

/* Replaces literals of the last level by their causes until one is left, and puts that first. */
static void trace_conflict(guard *search) {
    trail *known = &search->known;
    memset(search->marks, UNSEEN, sizeof search->marks);
    search->learned_size = 1;
    unsigned literal = known->conflict.literal;
    unsigned reason = known->conflict.reason;
    unsigned open = add_cause(search, literal);
    unsigned index = known->size;
    do {
        causes found;
        find_causes(known, literal, reason, &found);
        for (unsigned i = 0; i < found.size; i++) {
            open += add_cause(search, found.literals[i]);
        }
        do {
            literal = known->literals[--index];
        } while (search->marks[variable_of(literal)] == UNSEEN);
        reason = known->reason_of[variable_of(literal)];
    } while (--open > 0);
    search->learned[0] = negated(literal);
}

/* Whether the rest of the clause being false makes this literal false too. */
static bool is_redundant(guard *search, unsigned literal, int depth) {
    trail *known = &search->known;
    unsigned reason = known->reason_of[variable_of(literal)];
    if (reason == GUESS || depth == DEEPEST_TRACE) {
        return false;
    }
    causes found;
    find_causes(known, negated(literal), reason, &found);
    for (unsigned i = 0; i < found.size; i++) {
        unsigned variable = variable_of(found.literals[i]);
        if (variable == variable_of(literal) || known->level_of[variable] == 0) {
            continue;
        }
        if (search->marks[variable] == UNSEEN) {
            bool implied = is_redundant(search, found.literals[i], depth + 1);
            search->marks[variable] = implied ? IMPLIED : NOT_IMPLIED;
        }
        if (search->marks[variable] == NOT_IMPLIED) {
            return false;
        }
    }
    return true;
}

/* Drops redundant literals and puts the newest of the rest second. Returns the levels spanned. */
static unsigned shorten_clause(guard *search) {
    const uint16_t *level_of = search->known.level_of;
    uint16_t *learned = search->learned;
    uint64_t levels = 0;
    unsigned kept = 1;
    for (unsigned i = 1; i < search->learned_size; i++) {
        unsigned literal = learned[i];
        if (!is_redundant(search, literal, 0)) {
            unsigned level = level_of[variable_of(literal)];
            unsigned slot = level > level_of[variable_of(learned[1])] ? 1 : kept;
            learned[kept++] = learned[slot];
            learned[slot] = literal;
            levels |= (uint64_t)1 << level % MOST_LEVELS;
        }
    }
    search->learned_size = kept;
    return __builtin_popcountll(levels);
}

/* Goes back to where the new clause forces its first literal, and does so. */
static void learn(guard *search) {
    trail *known = &search->known;
    trace_conflict(search);
    unsigned levels = shorten_clause(search);
    unsigned size = search->learned_size;
    unsigned start = known->words_used;
    undo_to_level(known, size > 1 ? known->level_of[variable_of(search->learned[1])] : 0);
    if (size > 1) {
        assert(start + CLAUSE_HEADER + size <= CLAUSE_WORDS);
        clause *added = clause_at(known, start);
        added->size = size;
        added->levels = levels;
        memcpy(added->literals, search->learned, size * sizeof(uint16_t));
        known->words_used += CLAUSE_HEADER + size;
        watch(known, start, 0);
        watch(known, start, 1);
    }
    assign(known, search->learned[0], start);
}

static void age_activities(guard *search) {
    search->bump += search->bump / BUMP_GROWTH;
    if (search->bump > LARGEST_BUMP) {
        search->bump /= LARGEST_BUMP / FIRST_BUMP;
        for (int variable = 0; variable < VARIABLES; variable++) {
            search->activity[variable] /= LARGEST_BUMP / FIRST_BUMP;
        }
    }
}

static bool is_nearly_full(const trail *known) {
    return known->words_used + CLAUSE_HEADER + VARIABLES > CLAUSE_WORDS;
}

/* Keeps half the room's worth: the clauses that span the fewest levels, and of equals the newest.
 * Reasons point at clauses, so no guess may be open. */
static void forget_clauses(trail *known) {
    assert(known->level == 0);
    unsigned words_of[MOST_LEVELS + 1] = {0};
    for (unsigned start = FIRST_CLAUSE; start < known->words_used;) {
        const clause *old = clause_at(known, start);
        words_of[old->levels] += CLAUSE_HEADER + old->size;
        start += CLAUSE_HEADER + old->size;
    }
    int excess = -CLAUSE_WORDS / 2;
    unsigned most_levels = 0;
    while ((excess += (int)words_of[most_levels]) <= 0) {
        most_levels++;
    }
    memset(known->watchers, NO_CLAUSE, sizeof known->watchers);
    unsigned kept = FIRST_CLAUSE;
    for (unsigned start = FIRST_CLAUSE; start < known->words_used;) {
        const clause *old = clause_at(known, start);
        unsigned words = CLAUSE_HEADER + old->size;
        if (old->levels == most_levels && excess > 0) {
            excess -= (int)words;
        } else if (old->levels <= most_levels) {
            memmove(&known->words[kept], old, words * sizeof(uint16_t));
            watch(known, kept, 0);
            watch(known, kept, 1);
            kept += words;
        }
        start += words;
    }
    known->words_used = kept;
}

/* Puts a digit in the most active place that is open. Returns false when the grid is full. */
static bool make_guess(guard *search) {
    trail *known = &search->known;
    if (known->size == VARIABLES) {
        return false;
    }
    unsigned best = 0;
    int32_t highest = -1;
    for (unsigned variable = 0; variable < VARIABLES; variable++) {
        if (search->activity[variable] > highest && known->values[is_in(variable)] == UNKNOWN) {
            best = variable;
            highest = search->activity[variable];
        }
    }
    known->level++;
    assign(known, is_in(best), GUESS);
    return true;
}

static void read_grid(const trail *known, nonet_grid *solution) {
    for (unsigned variable = 0; variable < 9 * CELLS; variable++) {
        if (known->values[is_in(variable)] == IS_TRUE) {
            solution->cells[variable / 9] = variable % 9 + 1;
        }
    }
}

nonet_status nonet_guard_find(const nonet_candidates *puzzle, uint64_t *conflicts_left,
                              const nonet_stop *stop, nonet_grid *solution) {
    if (stop_requested(stop)) {
        return NONET_STOPPED;
    }
    guard search = {.known.words_used = FIRST_CLAUSE, .bump = FIRST_BUMP};
    trail *known = &search.known;
    for (unsigned variable = 0; variable < 9 * CELLS; variable++) {
        if (!(puzzle->cells[variable / 9] >> variable % 9 & 1)) {
            assign(known, negated(is_in(variable)), GUESS);
        }
    }
    for (uint64_t conflicts = 0;;) {
        if (propagate_trail(known)) {
            if (!make_guess(&search)) {
                read_grid(known, solution);
                assert(is_solution_of((puzzle_list){.candidates = puzzle}, solution));
                return NONET_OK;
            }
            continue;
        }
        if (known->level == 0) {
            return NONET_UNSOLVABLE;
        }
        if (*conflicts_left == 0) {
            return NONET_LIMIT;
        }
        --*conflicts_left;
        if (++conflicts % CONFLICTS_PER_POLL == 0 && stop_requested(stop)) {
            return NONET_STOPPED;
        }
        learn(&search);
        age_activities(&search);
        if (is_nearly_full(known)) {
            undo_to_level(known, 0);
            forget_clauses(known);
        } else if (conflicts % CONFLICTS_PER_RESTART == 0) {
            undo_to_level(known, 0);
        }
    }
}
