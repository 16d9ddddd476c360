/* The plain search finds every solution. When it stalls, the lanes and the learner take ever longer
 * turns. They only refute an anchor or point the way to a solution in it, so none counts twice. */
#include "solve/general/problem/derive.h"
#include "solve/general/solver.h"

enum { LEARNER_WORK_PER_POLL = 1 << 18 };

schedule nonet_plan_turns(const problem *rules) {
    uint64_t candidates = (uint64_t)rules->cell_count * rules->size;
    return (schedule){.first = 3 * candidates,
                      .for_sums = 20 * candidates,
                      .for_lanes = 40 * candidates,
                      .learner_start = (rules->has_only_pairs ? 640 : 1280) * candidates};
}

/* ---- The learner --------------------------------------------------------------------------- */

/* States the problem for the learner, less what propagating the start rules out. */
static nonet_status start_learner(general_solver *self) {
    digit_set cells[MAX_CELLS];
    cell_bits open = {0};
    uint64_t places[MAX_SIZE * CELL_WORDS];
    board *now = &self->boards.now;
    now->cells = cells;
    now->open = open.words;
    now->places = places;
    for (int cell = 0; cell < self->rules.cell_count; cell++) {
        cells[cell] = self->start[cell] & self->rules.allowed[cell];
    }
    bool holds = nonet_propagate_all(now);
    now->cells = NULL;
    now->open = now->places = NULL;
    nonet_status status =
        holds ? nonet_encode(&self->encoded, &self->rules, cells, self->stop) : NONET_UNSOLVABLE;
    self->learning = status == NONET_OK ? LEARNER_READY : LEARNER_TOO_LARGE;
    return status;
}

/* The literals that narrow the learner's start to the anchor. */
static size_t assume_anchor(general_solver *self, literal *assumed) {
    digit_set cells[MAX_CELLS];
    nonet_anchor_cells(&self->boards, cells);
    size_t count = 0;
    for (int cell = 0; cell < self->rules.cell_count; cell++) {
        const literal *holds = self->encoded.holds[cell];
        if (!has_several(cells[cell])) {
            assumed[count++] = holds[lowest_digit(cells[cell]) - 1];
            continue;
        }
        for (uint64_t gone = self->start[cell] & ~cells[cell]; gone;) {
            assumed[count++] = opposite(holds[take_bit(&gone)]);
        }
    }
    return count;
}

/* Lets the learner work on the anchor. NONET_OK leaves a solution in `guide`, and NONET_LIMIT means
 * that it does not know yet. */
static nonet_status ask_learner(general_solver *self, uint64_t effort) {
    nonet_status status = self->learning == LEARNER_UNUSED ? start_learner(self) : NONET_OK;
    if (self->learning != LEARNER_READY) {
        return status == NONET_OK ? NONET_LIMIT : status;
    }
    const problem *rules = &self->rules;
    literal *assumed =
        buffer_refill(&self->scratch, sizeof(literal) * rules->cell_count * rules->size);
    if (!assumed) {
        return NONET_NO_MEMORY;
    }
    size_t count = assume_anchor(self, assumed);
    for (status = NONET_LIMIT; status == NONET_LIMIT && effort > 0;) {
        uint64_t slice = effort < LEARNER_WORK_PER_POLL ? effort : LEARNER_WORK_PER_POLL;
        effort -= slice;
        status = stop_requested(self->stop)
                     ? NONET_STOPPED
                     : nonet_learner_search(self->encoded.to, assumed, count, slice);
    }
    for (int cell = 0; status == NONET_OK && cell < rules->cell_count; cell++) {
        int digit = 0;
        while (!nonet_is_true(self->encoded.to, self->encoded.holds[cell][digit])) {
            digit++;
        }
        self->guide[cell] = (digit_set)1 << digit;
    }
    return status;
}

/* The learner's turn, after one of a search. Clauses are good at pairs and poor at sums. They get
 * less of the time beside the lanes, and more while the plain search has hardly got anywhere. */
static uint64_t learner_turn(const general_solver *self, uint64_t search_turn) {
    bool is_stuck = nonet_share_left(&self->boards) > 0.97f;
    if (self->rules.has_only_pairs) {
        return self->boards.mark != NO_MARK ? 2 * search_turn / 3
                                            : search_turn * (is_stuck ? 32 : 4);
    }
    return search_turn / (self->boards.mark != NO_MARK ? 48 : is_stuck ? 4 : 16);
}

/* ---- The lanes ----------------------------------------------------------------------------- */

static bool start_lanes(general_solver *self) {
    digit_set cells[MAX_CELLS];
    nonet_anchor_cells(&self->boards, cells);
    self->boards.mark = self->boards.base;
    self->has_found = false;
    return nonet_start_lanes(&self->lanes, &self->rules, cells, self->boards.weights);
}

/* As ask_learner. The lanes keep to the anchor that they started with, and go on after its first
 * solution to refute all that is left of it. At a second they give up, since the search would have
 * to look for that board by board. */
static nonet_status ask_lanes(general_solver *self, uint64_t effort) {
    if (self->boards.mark == NO_MARK && !start_lanes(self)) {
        return NONET_NO_MEMORY;
    }
    nonet_status status = nonet_search_lanes(&self->lanes, effort, self->stop, self->guide);
    if (status == NONET_UNSOLVABLE) {
        self->boards.base = self->boards.mark;
    } else if (status == NONET_OK && self->has_found) {
        bool is_second = memcmp(self->guide, self->found, sizeof self->found) != 0;
        self->boards.mark = is_second ? NO_MARK : self->boards.mark;
        return NONET_LIMIT;
    }
    return status;
}

/* The plain search's turn. While the lanes are at work, it only follows a guide or goes on to the
 * next anchor. */
static nonet_status ask_search(general_solver *self, uint64_t *turn) {
    search *boards = &self->boards;
    if (boards->mark == NO_MARK) {
        return nonet_search(boards, self->turns.first, turn, self->stop);
    }
    nonet_status status = nonet_search(boards, 0, &(uint64_t){0}, self->stop);
    if (status == NONET_OK) {
        memcpy(self->found, boards->now.cells, sizeof self->found);
        boards->mark = self->has_found ? NO_MARK : boards->mark;
        self->has_found = true;
    }
    return status;
}

/* ---- The turns ----------------------------------------------------------------------------- */

static bool is_time_to_derive(const general_solver *self, uint64_t turn) {
    return self->derived == DERIVED_NOTHING ||
           (self->derived == DERIVED_CLAIMS && turn > self->turns.for_sums);
}

/* Claims come first, since they cost nothing to find. NONET_LIMIT if the search is to go on. */
static nonet_status derive(general_solver *self) {
    bool is_first = self->derived == DERIVED_NOTHING;
    self->derived = is_first && self->rules.has_sums ? DERIVED_CLAIMS : DERIVED_ALL;
    nonet_status status = is_first ? nonet_derive_claims(&self->rules)
                                   : nonet_derive_sums(&self->rules, &self->scratch, self->stop);
    if (status == NONET_OK && !nonet_update_search(&self->boards)) {
        return NONET_NO_MEMORY;
    }
    return status != NONET_OK ? status : self->rules.is_impossible ? NONET_UNSOLVABLE : NONET_LIMIT;
}

/* The others' turns. `owed` is the learner's work, which waits until it is worth starting for. Both
 * take the propagators as they are, so all must have been derived. */
static nonet_status ask_for_help(general_solver *self, uint64_t turn, uint64_t *owed) {
    if (self->derived != DERIVED_ALL) {
        return NONET_LIMIT;
    }
    bool has_lanes = self->boards.mark != NO_MARK ||
                     (turn > self->turns.for_lanes && nonet_suits_lanes(&self->rules));
    nonet_status status = has_lanes ? ask_lanes(self, turn) : NONET_LIMIT;
    *owed += learner_turn(self, turn);
    if (status == NONET_LIMIT &&
        (self->learning != LEARNER_UNUSED || *owed >= self->turns.learner_start)) {
        status = ask_learner(self, *owed);
        *owed = 0;
    }
    return status;
}

nonet_status nonet_next_solution(general_solver *self) {
    search *boards = &self->boards;
    const digit_set *own_guide = boards->guide;
    uint64_t owed = 0;
    for (uint64_t turn = self->turns.first;; turn += turn / 2) {
        nonet_status status = ask_search(self, &turn);
        boards->guide = own_guide;
        if (status == NONET_LIMIT && is_time_to_derive(self, turn)) {
            status = derive(self);
        } else if (status == NONET_LIMIT) {
            status = ask_for_help(self, turn, &owed);
            if (status == NONET_OK) {
                boards->guide = self->guide;
                nonet_restart_anchor(boards);
                continue;
            }
            if (status == NONET_UNSOLVABLE) {
                nonet_drop_anchor(boards);
                turn = self->turns.first;
                continue;
            }
        }
        if (status != NONET_LIMIT) {
            return status;
        }
    }
}
