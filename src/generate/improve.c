/* An attempt digs a puzzle as far as it goes, which leaves some givens too many. It drops those one
 * group at a time, and after each it walks back towards a single solution: a step changes or moves
 * some givens, and is kept if the solutions become fewer, or by chance if they become more.
 *
 * Only counts of solutions steer the walk, and those do not depend on how the solver searches. */
#include "generate/improve.h"

#include "generate/accept.h"
#include "generate/fill.h"

#include <string.h>

enum {
    CENTRE = CELLS / 2,
    STEPS_PER_EFFORT = 16, /* they take about as long as digging a grid */
    STEPS_PER_POLL = 8,
    SHORTEST_WALK = 32,
    MOST_AFTER_DROP = 200, /* from more solutions than this, the way back is too long */
    MOST_SOLUTIONS = 20000,
};

typedef struct {
    const settled_options *asked;
    const cell_groups *groups;
    random_stream stream;
    nonet_grid puzzle;
    uint64_t solutions;
    int surplus; /* givens still to drop */
} walk;

bool nonet_needs_improving(const settled_options *asked) {
    /* Digging alone ends above these more than nine times in ten. */
    int rare = asked->group_size == 1 ? 22 : 25;
    return asked->options.pattern || asked->options.most_givens <= rare;
}

static bool is_filled(const walk *self, const nonet_grid *puzzle, int group) {
    return puzzle->cells[self->groups->cells[group][0]] != 0;
}

static void clear_group(const walk *self, nonet_grid *puzzle, int group) {
    for (int i = 0; i < self->groups->sizes[group]; i++) {
        puzzle->cells[self->groups->cells[group][i]] = 0;
    }
}

static unsigned digits_seen(const nonet_grid *puzzle, int cell) {
    unsigned seen = 0;
    for (int kind = BOX; kind < UNIT_KINDS; kind++) {
        for (int offset = 0; offset < 9; offset++) {
            seen |= digit_bit(puzzle->cells[cell_at(unit_of(cell, kind), offset)]);
        }
    }
    return seen;
}

/* Gives each cell a random digit that no peer holds. False if a cell has none. */
static bool fill_group(walk *self, nonet_grid *puzzle, int group) {
    for (int i = 0; i < self->groups->sizes[group]; i++) {
        int cell = self->groups->cells[group][i];
        unsigned digits = ALL_DIGITS & ~digits_seen(puzzle, cell);
        if (!digits) {
            return false;
        }
        puzzle->cells[cell] = lowest_digit(random_digit(&self->stream, digits));
    }
    return true;
}

static int random_filled_group(walk *self) {
    for (;;) {
        int group = random_below(&self->stream, self->groups->count);
        if (is_filled(self, &self->puzzle, group)) {
            return group;
        }
    }
}

/* Where the givens of a group may go: a pattern keeps them where they are. */
static int random_destination(walk *self, const nonet_grid *puzzle, int group) {
    const nonet_grid *pattern = self->asked->options.pattern;
    if (pattern && is_filled(self, pattern, group)) {
        return group;
    }
    for (;;) {
        int other = random_below(&self->stream, self->groups->count);
        if (!is_filled(self, puzzle, other) &&
            self->groups->sizes[other] == self->groups->sizes[group]) {
            return other;
        }
    }
}

/* Takes a group of givens away and puts one back. False if that gives no new puzzle. */
static bool propose(walk *self, nonet_grid *next) {
    *next = self->puzzle;
    int group = random_filled_group(self);
    clear_group(self, next, group);
    return fill_group(self, next, random_destination(self, next, group)) &&
           memcmp(next, &self->puzzle, sizeof *next) != 0;
}

/* The most solutions that the next step may lead to: a quarter more for each toss of a coin that
 * comes up heads. Drawing this first lets the count end early. */
static uint64_t random_tolerance(walk *self) {
    uint64_t sixteenths = self->solutions * 16;
    while (random_below(&self->stream, 2) && sixteenths / 16 < MOST_SOLUTIONS) {
        sixteenths += sixteenths / 4;
    }
    return sixteenths / 16;
}

/* Counts up to one more than `most`. These puzzles take too little time to need a stop. */
static uint64_t count_solutions(const nonet_grid *puzzle, uint64_t most) {
    uint64_t count = 0;
    nonet_count(puzzle, most + 1, NULL, &count);
    return count;
}

/* Returns whether the puzzle changed. */
static bool take_step(walk *self) {
    nonet_grid next;
    if (!propose(self, &next)) {
        return false;
    }
    uint64_t most = random_tolerance(self);
    uint64_t solutions = count_solutions(&next, most);
    if (solutions == 0 || solutions > most) {
        return false;
    }
    self->puzzle = next;
    self->solutions = solutions;
    return true;
}

static bool may_drop(const walk *self, int group) {
    const nonet_grid *pattern = self->asked->options.pattern;
    return is_filled(self, &self->puzzle, group) &&
           self->groups->sizes[group] == self->asked->group_size &&
           !(pattern && is_filled(self, pattern, group));
}

/* Drops the group that is missed least, unless each leaves too many solutions. */
static bool drop_group(walk *self) {
    uint64_t most = MOST_AFTER_DROP;
    int best = NONE;
    int first = random_below(&self->stream, self->groups->count);
    for (int i = 0; i < self->groups->count && most > 0; i++) {
        int group = (first + i) % self->groups->count;
        if (may_drop(self, group)) {
            nonet_grid thinner = self->puzzle;
            clear_group(self, &thinner, group);
            uint64_t solutions = count_solutions(&thinner, most);
            if (solutions <= most) {
                best = group;
                most = solutions - 1;
            }
        }
    }
    if (best != NONE) {
        clear_group(self, &self->puzzle, best);
        self->solutions = most + 1;
        self->surplus -= self->asked->group_size;
    }
    return best != NONE;
}

static bool is_minimal(const walk *self) {
    for (int group = 0; group < self->groups->count; group++) {
        nonet_grid thinner = self->puzzle;
        clear_group(self, &thinner, group);
        if (is_filled(self, &self->puzzle, group) && count_solutions(&thinner, 1) == 1) {
            return false;
        }
    }
    return true;
}

/* Digs the puzzle that the walk starts from, so that whole groups can bring it to its size. */
static nonet_status start_walk(walk *self, dig_wave *wave) {
    const settled_options *asked = self->asked;
    int wanted = asked->options.most_givens;
    nonet_grid solution;
    nonet_fill_grid(&self->stream, &solution);
    wave->count = 0;
    nonet_add_dig(wave, &solution, &self->stream, wanted + asked->group_size - 1);
    wave->digs[0].protected_cells = asked->options.pattern;
    nonet_status status = nonet_dig_all(wave, asked->options.stop);
    if (status != NONET_OK) {
        return status;
    }
    self->puzzle = nonet_dug_puzzle(&wave->digs[0]);
    if ((wave->digs[0].givens - wanted) % asked->group_size != 0) {
        self->puzzle.cells[CENTRE] ^= solution.cells[CENTRE];
    }
    self->surplus = count_filled(&self->puzzle) - wanted;
    self->solutions = count_solutions(&self->puzzle, MOST_SOLUTIONS);
    return NONET_OK;
}

/* Walks until the puzzle is accepted, or gives NONET_LIMIT when the steps run out. */
static nonet_status walk_on(walk *self, nonet_logic *logic, uint64_t steps) {
    const nonet_generate_options *options = &self->asked->options;
    bool changed = true;
    for (uint64_t step = 0; step < steps; step++) {
        if (step % STEPS_PER_POLL == 0 && stop_requested(options->stop)) {
            return NONET_STOPPED;
        }
        while (changed && self->surplus > 0 && self->solutions == 1) {
            changed = drop_group(self);
        }
        if (changed && self->surplus == 0 && self->solutions == 1 &&
            (!options->minimal || is_minimal(self))) {
            assert(nonet_solve(&self->puzzle, NULL) == NONET_UNIQUE);
            bool accepted = false;
            nonet_status status = nonet_accept_puzzle(logic, self->asked, &self->puzzle, &accepted);
            if (status != NONET_OK || accepted) {
                return status;
            }
        }
        changed = take_step(self);
    }
    return NONET_LIMIT;
}

/* How long a walk should be depends on the pattern. Every second walk is short, every fourth twice
 * as long, and so on, which gives each length an equal share of the time. */
static uint64_t steps_allowed(const settled_options *asked, uint64_t attempt) {
    int scarcity = 30 - asked->options.most_givens;
    scarcity = scarcity < 0 ? 0 : scarcity > 10 ? 10 : scarcity;
    return (uint64_t)SHORTEST_WALK << scarcity << __builtin_ctzll(attempt + 1);
}

nonet_status nonet_improve(dig_wave *wave, nonet_logic *logic, const settled_options *asked,
                           uint64_t number, nonet_grid *puzzle) {
    nonet_status status = NONET_LIMIT;
    uint64_t effort = asked->options.effort;
    for (uint64_t attempt = 0; effort > 0 && status == NONET_LIMIT; attempt++) {
        walk self = {.asked = asked,
                     .groups = &wave->groups,
                     .stream = random_keyed(asked->key, asked->options.seed, number, attempt)};
        uint64_t cost = steps_allowed(asked, attempt) / STEPS_PER_EFFORT;
        cost = cost < effort ? cost : effort;
        effort -= cost;
        status = start_walk(&self, wave);
        if (status == NONET_OK) {
            status = walk_on(&self, logic, cost * STEPS_PER_EFFORT);
        }
        *puzzle = self.puzzle;
    }
    return status;
}
