#include "solve/general/learner/clauses.h"

#include <stdlib.h>

learner *nonet_learner_create(void) {
    return calloc(1, sizeof(learner));
}

void nonet_learner_free(learner *self) {
    if (self) {
        nonet_buffer_free(&self->choices);
        nonet_buffer_free(&self->members);
        nonet_buffer_free(&self->clauses);
        nonet_buffer_free(&self->lists);
        nonet_buffer_free(&self->watchers);
        nonet_buffer_free(&self->storage);
        free(self);
    }
}

/* ---- Stating a problem --------------------------------------------------------------------- */

void nonet_learner_clear(learner *self) {
    *self = (learner){.variable_count = 1,
                      .choices = self->choices,
                      .members = self->members,
                      .clauses = self->clauses,
                      .lists = self->lists,
                      .watchers = self->watchers,
                      .storage = self->storage,
                      .bump = 1};
    buffer_clear(&self->choices);
    buffer_clear(&self->members);
    buffer_clear(&self->clauses);
}

literal nonet_new_literal(learner *self) {
    return 2 * self->variable_count++;
}

size_t nonet_learner_size(const learner *self) {
    return (self->members.size + self->clauses.size) / sizeof(literal);
}

/* A group that is too large is cut, and a new literal says which side has the true one. */
void nonet_exactly_one(learner *self, const literal *members, size_t count) {
    choice added = {.first = LENGTH(literal, self->members)};
    for (size_t i = 0;; i++) {
        bool is_full = added.count == LARGEST_GROUP - 1 && i + 1 < count;
        literal in_rest = is_full ? nonet_new_literal(self) : NEVER;
        if (is_full) {
            add_index(&self->members, in_rest);
            added.count++;
        }
        if (is_full || i == count) {
            added.open = added.count ? bit_range(0, (int)added.count - 1) : 0;
            self->is_refuted |= added.count == 0;
            buffer_add(&self->choices, &added, sizeof added);
            if (i == count) {
                return;
            }
            added = (choice){.first = LENGTH(literal, self->members), .count = 1};
            add_index(&self->members, opposite(in_rest));
        }
        if (members[i] != NEVER) {
            add_index(&self->members, members[i]);
            added.count++;
        }
    }
}

uint32_t nonet_store_clause(learner *self, const literal *literals, size_t count, unsigned glue) {
    uint32_t word = LENGTH(uint32_t, self->clauses);
    clause *added = buffer_extend(&self->clauses, sizeof *added + count * sizeof *literals);
    if (added) {
        *added = (clause){(uint32_t)count, (uint16_t)(glue < DISCARDED ? glue : DISCARDED - 1), 1};
        memcpy(added->literals, literals, count * sizeof *literals);
    }
    self->has_failed |= !added;
    return word;
}

void nonet_at_least_one(learner *self, const literal *members, size_t count) {
    nonet_store_clause(self, members, count, 0);
}

static void *take_array(char **room, size_t count, size_t size) {
    void *array = *room;
    *room += (count * size + 7) / 8 * 8;
    return array;
}

static bool make_arrays(learner *self) {
    size_t count = self->variable_count + 2;
    size_t each = sizeof(variable) + sizeof(double) + 2 + 9 * sizeof(uint32_t);
    /* Each member changes its choice once at most. */
    size_t members = LENGTH(literal, self->members);
    char *room = buffer_refill(&self->storage,
                               count * each + members * (sizeof(change) + sizeof(uint32_t)) + 128);
    if (!room) {
        return false;
    }
    self->changes = take_array(&room, members, sizeof(change));
    self->places = take_array(&room, members, sizeof(uint32_t));
    memset(room, 0, count * each + 64);
    self->level_starts = take_array(&room, count, sizeof(level_start));
    self->activities = take_array(&room, count, sizeof(double));
    self->variables = take_array(&room, count, sizeof(variable));
    self->values = take_array(&room, count, 2);
    self->place_starts = take_array(&room, 2 * count, sizeof(uint32_t));

    uint32_t **arrays[] = {&self->heap, &self->trail, &self->learnt, &self->marked,
                           &self->level_stamps};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) {
        *arrays[i] = take_array(&room, count, sizeof(uint32_t));
    }
    return true;
}

/* A counting sort of the members by literal. */
static void index_places(learner *self) {
    const literal *members = ITEMS(literal, self->members);
    for (uint32_t i = 0; i < LENGTH(literal, self->members); i++) {
        self->place_starts[members[i]]++;
    }
    for (literal of = 0; of < 2 * self->variable_count; of++) {
        self->place_starts[of + 1] += self->place_starts[of];
    }
    for (uint32_t index = LENGTH(choice, self->choices); index-- > 0;) {
        const choice *next = ITEMS(choice, self->choices) + index;
        for (uint32_t i = 0; i < next->count; i++) {
            self->places[--self->place_starts[members[next->first + i]]] =
                LARGEST_GROUP * index + i;
        }
    }
}

static void assign_at_start(learner *self, literal made_true) {
    self->is_refuted |= self->values[made_true] < 0;
    if (self->values[made_true] == 0) {
        assign(self, made_true, BY_GUESS);
    }
}

bool nonet_learner_finish(learner *self) {
    if (self->has_failed || buffer_failed(&self->choices) || buffer_failed(&self->members) ||
        !make_arrays(self)) {
        return false;
    }
    index_places(self);
    assign(self, ALWAYS, BY_GUESS);
    for (uint32_t index = 0; index < LENGTH(choice, self->choices); index++) {
        const choice *next = ITEMS(choice, self->choices) + index;
        if (next->count == 1) {
            assign_at_start(self, ITEMS(literal, self->members)[next->first]);
        }
    }
    for (uint32_t index = 1; index < self->variable_count; index++) {
        self->heap[++self->heap_size] = index;
        self->variables[index].heap_place = index;
    }
    nonet_rewatch_clauses(self);
    return !self->has_failed;
}

/* ---- Watching ------------------------------------------------------------------------------ */

/* A full list moves to the end, with twice the room. */
static bool grow_list(learner *self, watch_list *list) {
    uint32_t first = LENGTH(watcher, self->watchers);
    uint32_t capacity = 2 * list->capacity + 4;
    watcher *room = buffer_extend(&self->watchers, capacity * sizeof *room);
    if (room) {
        memcpy(room, ITEMS(watcher, self->watchers) + list->first, list->count * sizeof *room);
        *list = (watch_list){first, list->count, capacity};
    }
    self->has_failed |= !room;
    return room != NULL;
}

static inline void add_watcher(learner *self, literal watched, watcher added) {
    watch_list *list = ITEMS(watch_list, self->lists) + watched;
    if (list->count < list->capacity || grow_list(self, list)) {
        ITEMS(watcher, self->watchers)[list->first + list->count++] = added;
    }
}

void nonet_watch_clause(learner *self, uint32_t word) {
    const literal *literals = clause_at(self, word)->literals;
    add_watcher(self, literals[0], (watcher){literals[1], word});
    add_watcher(self, literals[1], (watcher){literals[0], word});
}

void nonet_rewatch_clauses(learner *self) {
    buffer_clear(&self->watchers);
    if (!refill_zeros(&self->lists, 2 * sizeof(watch_list) * self->variable_count)) {
        self->has_failed = true;
        return;
    }
    uint32_t kept = 0;
    for (uint32_t word = 0; word < LENGTH(uint32_t, self->clauses);) {
        const literal *literals = clause_at(self, word)->literals;
        clause head = *clause_at(self, word);
        word += CLAUSE_WORDS + head.count;
        clause *to = clause_at(self, kept);
        uint32_t count = 0;
        bool is_needed = head.glue != DISCARDED;
        for (uint32_t i = 0; is_needed && i < head.count; i++) {
            literal next = literals[i];
            is_needed = self->values[next] <= 0;
            to->literals[count] = next;
            count += self->values[next] == 0;
        }
        if (is_needed && count < 2) {
            assign_at_start(self, count ? to->literals[0] : NEVER);
        } else if (is_needed) {
            head.count = count;
            *to = head;
            nonet_watch_clause(self, kept);
            kept += CLAUSE_WORDS + count;
        }
    }
    self->clauses.size = kept * sizeof(uint32_t);
}

/* ---- Consequences -------------------------------------------------------------------------- */

static bool fail_with(learner *self, const literal *literals, uint32_t count) {
    self->conflict = literals;
    self->conflict_size = count;
    return false;
}

/* The other members of each of its choices are false. */
static inline bool exclude_rivals(learner *self, literal made_true) {
    choice *choices = ITEMS(choice, self->choices);
    const uint32_t *end = self->places + self->place_starts[made_true + 1];
    for (const uint32_t *place = self->places + self->place_starts[made_true]; place < end;
         place++) {
        choice *among = &choices[*place / LARGEST_GROUP];
        const literal *members = ITEMS(literal, self->members) + among->first;
        uint64_t left = among->open & ~(UINT64_C(1) << *place % LARGEST_GROUP);
        self->changes[self->change_count++] = (change){among->open, *place / LARGEST_GROUP};
        among->open = UINT64_MAX;
        while (left) {
            literal rival = members[take_bit(&left)];
            if (self->values[rival] == 0) {
                assign(self, opposite(rival), 4 * opposite(made_true) + BY_LITERAL);
            } else if (self->values[rival] > 0) {
                self->clash[0] = opposite(rival);
                self->clash[1] = opposite(made_true);
                return fail_with(self, self->clash, 2);
            }
        }
    }
    return true;
}

/* Where it leaves a choice with one member, that is true. */
static inline bool leave_choices(learner *self, literal made_false) {
    choice *choices = ITEMS(choice, self->choices);
    const uint32_t *place = self->places + self->place_starts[made_false];
    const uint32_t *end = self->places + self->place_starts[made_false + 1];
    change *log = self->changes + self->change_count;
    for (; place < end; place++) {
        uint32_t index = *place / LARGEST_GROUP;
        *log++ = (change){choices[index].open, index};
        uint64_t open = choices[index].open &= ~(UINT64_C(1) << *place % LARGEST_GROUP);
        if (has_several(open)) {
            continue;
        }
        const literal *members = ITEMS(literal, self->members) + choices[index].first;
        literal last = open ? members[__builtin_ctzll(open)] : NEVER;
        if (self->values[last] == 0) {
            assign(self, last, 4 * index + BY_CHOICE);
        } else if (self->values[last] < 0) {
            fail_with(self, members, choices[index].count);
            break;
        }
    }
    self->change_count = (uint32_t)(log - self->changes);
    return place == end;
}

/* Each clause that watches it finds another literal to watch, or makes its last one true. */
static inline bool visit_clauses(learner *self, literal made_false) {
    watch_list *list = ITEMS(watch_list, self->lists) + made_false;
    const int8_t *values = self->values;
    uint32_t end = list->first + list->count;
    uint32_t kept = list->first;
    bool holds = true;
    self->work += list->count / 4;
    for (uint32_t at = kept; at < end; at++) {
        watcher next = ITEMS(watcher, self->watchers)[at];
        if (values[next.blocker] <= 0 && holds) {
            clause *watched = clause_at(self, next.clause);
            literal *literals = watched->literals;
            next.blocker = literals[0] ^ literals[1] ^ made_false;
            uint32_t other = 2;
            while (values[next.blocker] <= 0 && other < watched->count &&
                   values[literals[other]] < 0) {
                other++;
            }
            self->work += 1 + other / 8;
            if (values[next.blocker] > 0) {
                /* It holds already. */
            } else if (other < watched->count && values[literals[other]] > 0) {
                next.blocker = literals[other];
            } else if (other < watched->count) {
                literals[0] = next.blocker;
                literals[1] = literals[other];
                literals[other] = made_false;
                add_watcher(self, literals[1], next);
                continue;
            } else if (values[next.blocker] == 0) {
                assign(self, next.blocker, 4 * next.clause + BY_CLAUSE);
            } else {
                watched->used = 1;
                holds = fail_with(self, literals, watched->count);
            }
        }
        ITEMS(watcher, self->watchers)[kept++] = next;
    }
    list->count = kept - list->first;
    return holds;
}

/* The choices go first, since they are cheap and give short reasons. */
bool nonet_draw_consequences(learner *self) {
    uint32_t visited = self->head;
    uint32_t start = self->head;
    bool holds = true;
    while (holds && visited < self->trail_size) {
        if (self->head < self->trail_size) {
            literal next = self->trail[self->head++];
            holds = exclude_rivals(self, next) && leave_choices(self, opposite(next));
        } else {
            holds = visit_clauses(self, opposite(self->trail[visited++]));
        }
    }
    self->work += 4 * (self->head - start);
    return holds;
}
