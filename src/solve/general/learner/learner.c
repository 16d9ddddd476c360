/* The learner's search: guess the variable of the latest failures, and on a failure learn, go back
 * and go on. Level 1 holds all the assumptions. */
#include "solve/general/learner/clauses.h"

enum {
    RESTART_CONFLICTS = 100,
    CLEANING_CONFLICTS = 2000, /* at first; each cleaning adds CLEANING_GROWTH */
    CLEANING_GROWTH = 200,
    LASTING_GLUE = 2, /* a clause this tight is kept; one of USEFUL_GLUE, while it is used */
    USEFUL_GLUE = 6,
    HIGHEST_GLUE = 63,
    MOST_CLAUSE_BYTES = 24 << 20,
};

/* ---- The variables, in a heap by activity -------------------------------------------------- */

static void put_in_heap(learner *self, uint32_t place, uint32_t index) {
    self->heap[place] = index;
    self->variables[index].heap_place = place;
}

static void rise(learner *self, uint32_t place, uint32_t index) {
    for (; place > 1 && self->activities[self->heap[place / 2]] < self->activities[index];
         place /= 2) {
        put_in_heap(self, place, self->heap[place / 2]);
    }
    put_in_heap(self, place, index);
}

static uint32_t take_most_active(learner *self) {
    const double *activities = self->activities;
    uint32_t top = self->heap[1];
    uint32_t last = self->heap[self->heap_size--];
    uint32_t place = 1;
    for (uint32_t child = 2; child <= self->heap_size; place = child, child *= 2) {
        child += child < self->heap_size &&
                 activities[self->heap[child + 1]] > activities[self->heap[child]];
        if (activities[self->heap[child]] <= activities[last]) {
            break;
        }
        put_in_heap(self, place, self->heap[child]);
    }
    put_in_heap(self, place, last);
    self->variables[top].heap_place = 0;
    self->work += 4;
    return top;
}

/* A variable that was true counts double, since that is how it would be guessed. */
void nonet_bump_variable(learner *self, literal of) {
    uint32_t index = of / 2;
    self->activities[index] += self->bump * (1 + of % 2);
    if (self->variables[index].heap_place) {
        rise(self, self->variables[index].heap_place, index);
    }
}

/* Later bumps are larger, which is as if earlier ones faded. */
static void fade_activities(learner *self) {
    self->bump *= 1.01;
    if (self->bump > 1e100) {
        for (uint32_t index = 0; index < self->variable_count; index++) {
            self->activities[index] *= 1e-100;
        }
        self->bump *= 1e-100;
    }
}

/* ---- Levels -------------------------------------------------------------------------------- */

static void open_level(learner *self) {
    self->level_starts[self->level++] = (level_start){self->trail_size, self->change_count};
}

static void go_back(learner *self, uint32_t level) {
    if (level >= self->level) {
        return;
    }
    choice *choices = ITEMS(choice, self->choices);
    self->level = level;
    level_start start = self->level_starts[level];
    for (uint32_t at = self->change_count; at-- > start.change_count;) {
        choices[self->changes[at].choice].open = self->changes[at].open;
    }
    self->change_count = start.change_count;
    self->head = start.trail_size;
    while (self->trail_size > self->head) {
        literal undone = self->trail[--self->trail_size];
        self->values[undone] = self->values[opposite(undone)] = 0;
        variable *of = &self->variables[undone / 2];

        if (!of->heap_place) {
            rise(self, ++self->heap_size, undone / 2);
        }
    }
}

/* Makes the most active variable true, since a digit that is placed tells more than one that is
 * not. False if every variable has a value. */
static bool guess(learner *self) {
    while (self->heap_size) {
        uint32_t index = take_most_active(self);
        if (self->values[2 * index] == 0) {
            open_level(self);
            assign(self, 2 * index, BY_GUESS);
            return true;
        }
    }
    return false;
}

static bool assume(learner *self, const literal *assumed, size_t count) {
    open_level(self);
    for (size_t i = 0; i < count; i++) {
        if (self->values[assumed[i]] < 0) {
            return false;
        }
        if (self->values[assumed[i]] == 0) {
            assign(self, assumed[i], BY_GUESS);
        }
    }
    return true;
}

/* ---- Learning and forgetting --------------------------------------------------------------- */

static void learn(learner *self) {
    self->conflicts++;
    unsigned glue = nonet_analyse_conflict(self);
    fade_activities(self);
    if (self->learnt_size == 1) {
        go_back(self, 0);
        assign(self, self->learnt[0], BY_GUESS);
        return;
    }
    go_back(self, self->variables[self->learnt[1] / 2].level);
    uint32_t word = nonet_store_clause(self, self->learnt, self->learnt_size, glue);
    if (!self->has_failed) {
        nonet_watch_clause(self, word);
        assign(self, self->learnt[0], 4 * word + BY_CLAUSE);
    }
}

static bool may_be_forgotten(const learner *self, const clause *of) {
    bool is_crowded = self->clauses.size > MOST_CLAUSE_BYTES;
    return of->glue > (is_crowded ? 0 : of->used ? USEFUL_GLUE : LASTING_GLUE);
}

/* Forgets three quarters of the clauses that may go, those of highest glue first. */
static void forget(learner *self) {
    uint32_t counts[HIGHEST_GLUE + 1] = {0};
    uint32_t total = 0;
    uint32_t end = LENGTH(uint32_t, self->clauses);
    for (uint32_t word = 0; word < end; word += CLAUSE_WORDS + clause_at(self, word)->count) {
        const clause *next = clause_at(self, word);
        total += may_be_forgotten(self, next);
        counts[next->glue < HIGHEST_GLUE ? next->glue : HIGHEST_GLUE] +=
            may_be_forgotten(self, next);
    }
    uint32_t left = total - total / 4;
    for (int glue = HIGHEST_GLUE; glue > 0; glue--) {
        counts[glue] = counts[glue] < left ? counts[glue] : left;
        left -= counts[glue];
    }
    for (uint32_t word = 0; word < end; word += CLAUSE_WORDS + clause_at(self, word)->count) {
        clause *next = clause_at(self, word);
        uint32_t *quota = &counts[next->glue < HIGHEST_GLUE ? next->glue : HIGHEST_GLUE];
        if (may_be_forgotten(self, next) && *quota) {
            --*quota;
            next->glue = DISCARDED;
        }
        next->used = 0;
    }
    nonet_rewatch_clauses(self);
    self->next_cleaning =
        self->conflicts + CLEANING_CONFLICTS + CLEANING_GROWTH * ++self->cleanings;
}

nonet_status nonet_learner_search(learner *self, const literal *assumed, size_t count,
                                  uint64_t effort) {
    uint64_t end = self->work + effort;
    go_back(self, 0);
    while (!self->is_refuted && !self->has_failed) {
        if (!nonet_draw_consequences(self)) {
            self->is_refuted = self->level == 0;
            if (self->level <= 1) {
                return NONET_UNSOLVABLE;
            }
            learn(self);
        } else if (self->work > end) {
            return NONET_LIMIT;
        } else if (self->conflicts >= self->next_cleaning ||
                   self->clauses.size > 2 * MOST_CLAUSE_BYTES) {
            if (self->level == 0) {
                forget(self);
            }
            go_back(self, 0);
        } else if (self->level == 0) {
            if (!assume(self, assumed, count)) {
                return NONET_UNSOLVABLE;
            }
        } else if (self->conflicts >= self->next_restart) {
            self->next_restart = self->conflicts + RESTART_CONFLICTS;
            go_back(self, 1);
        } else if (!guess(self)) {
            return NONET_OK;
        }
    }
    return self->has_failed ? NONET_NO_MEMORY : NONET_UNSOLVABLE;
}

bool nonet_is_true(const learner *self, literal of) {
    return self->values[of] > 0;
}
