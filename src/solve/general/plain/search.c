#include "solve/general/plain/search.h"

#include "solve/general/problem/weights.h"

enum { FAILURES_TO_HALVE = 256, WORK_PER_POLL = 1 << 18 };

static frame *frame_at(const search *self, int depth) {
    return (frame *)(self->stack.bytes + depth * self->frame_size);
}

static digit_set *cells_of(const frame *of) {
    return (digit_set *)(of + 1);
}

static size_t size_of_cells(const problem *rules) {
    return (rules->cell_count + 1) / 2 * 2 * sizeof(digit_set);
}

void nonet_release_search(search *self) {
    nonet_buffer_free(&self->stack);
    nonet_buffer_free(&self->pending);
    nonet_buffer_free(&self->reached);
    nonet_buffer_free(&self->anchor);
}

static bool make_scratch(search *self) {
    const problem *rules = self->now.rules;

    self->now.pending = buffer_refill(&self->pending, (rules->watch_words + 1) * sizeof(uint64_t));
    self->now.reached =
        buffer_refill(&self->reached, (2 * rules->most_nodes + 1) * sizeof(uint32_t));
    return self->now.pending && self->now.reached;
}

bool nonet_start_search(search *self, const problem *rules, const digit_set *within) {
    self->now.rules = rules;
    self->guide = NULL;
    self->frame_size = sizeof(frame) + size_of_cells(rules) + size_of_places(rules);
    /* Each guess fills a cell. */
    frame *first = buffer_refill(&self->stack, (rules->cell_count + 1) * self->frame_size);
    if (!first || !buffer_refill(&self->anchor, self->frame_size) || !make_scratch(self)) {
        return false;
    }
    *first = (frame){.guessed = NO_GUESS};
    bool is_possible = !rules->is_impossible;
    for (int cell = 0; cell < rules->cell_count; cell++) {
        cells_of(first)[cell] = within[cell] & rules->allowed[cell];
        is_possible &= cells_of(first)[cell] != 0;
    }
    self->depth = is_possible ? 0 : -1;
    self->base = 1;
    self->mark = NO_MARK;
    return true;
}

float nonet_share_left(const search *self) {
    float left = 0;
    for (int depth = self->base; depth <= self->depth; depth++) {
        left += frame_at(self, depth)->share;
    }
    return left;
}

void nonet_restart_anchor(search *self) {
    self->depth = self->base;
    memcpy(frame_at(self, self->depth), self->anchor.bytes, self->frame_size);
}

void nonet_drop_anchor(search *self) {
    self->depth = self->base - 1;
}

void nonet_anchor_cells(const search *self, digit_set *cells) {
    const frame *anchor = buffer_items(&self->anchor);
    memcpy(cells, cells_of(anchor), self->now.rules->cell_count * sizeof *cells);
    if (anchor->guessed != NO_GUESS) {
        cells[anchor->guessed] &= ~anchor->tried;
    }
}

bool nonet_update_search(search *self) {
    nonet_restart_anchor(self);
    for (int depth = 0; depth <= self->depth; depth++) {
        frame *next = frame_at(self, depth);
        if (next->guessed != NO_GUESS) {
            cells_of(next)[next->guessed] &= ~next->tried;
        }
        next->guessed = NO_GUESS;
    }
    self->base++;
    return make_scratch(self);
}

/* ---- Where to guess ------------------------------------------------------------------------ */

void nonet_weigh_cells(search *self, const problem *rules) {
    self->failures = 0;
    memset(self->now.credits, 0, sizeof self->now.credits);
    self->now.work = 0;
    self->next_poll = WORK_PER_POLL;
    for (int cell = 0; cell < rules->cell_count; cell++) {
        self->weights[cell] = FOR_THE_GUESS;
    }
    for (uint32_t index = 0; index < propagator_count(rules); index++) {
        const propagator *next = ITEMS(propagator, rules->propagators) + index;
        bool is_plain = next->kind == PROPAGATE_UNIT && index < 3u * rules->size;
        for (int i = 0; !is_plain && i < next->count; i++) {
            self->weights[cells_from(rules, next->first)[i]] += FOR_A_RULE / next->count;
        }
    }
}

static void blame(search *self, int guessed) {
    const problem *rules = self->now.rules;
    const propagator *culprit = self->now.culprit;
    if (guessed != NO_GUESS) {
        self->weights[guessed] += FOR_THE_GUESS;
    }
    if (culprit) {
        blame_rule(rules, culprit, 1, self->weights);
    }
    if (++self->failures % FAILURES_TO_HALVE == 0) {
        for (int cell = 0; cell < rules->cell_count; cell++) {
            self->weights[cell] = self->weights[cell] / 2 + 1;
        }
    }
}

/* The open cell with the most promise, or -1 if the board is full. */
static int choose_cell(search *self) {
    const board *now = &self->now;
    uint64_t best = 0;
    for (int word = 0; word < now->rules->words; word++) {
        for (uint64_t left = now->open[word]; left;) {
            uint32_t cell = 64 * word + take_bit(&left);
            uint64_t promise = promise_of(self->weights[cell], count_digits(now->cells[cell]));
            uint64_t key = promise << 32 | (MAX_CELLS - cell);
            best = key > best ? key : best;
        }
    }
    self->now.work += now->rules->cell_count / 4;
    return best ? MAX_CELLS - (int)(uint32_t)best : -1;
}

/* ---- The search ---------------------------------------------------------------------------- */

static void look_at(search *self, frame *top) {
    self->now.cells = cells_of(top);
    self->now.open = top->open.words;
    self->now.places = (uint64_t *)((char *)cells_of(top) + size_of_cells(self->now.rules));
}

/* Takes up a board that was left on the stack. */
static bool resume(search *self, frame *top) {
    board *now = &self->now;
    look_at(self, top);
    if (top->guessed == NO_GUESS) {
        return nonet_propagate_all(now);
    }
    nonet_reset_board(now);
    narrow(now, top->guessed, now->cells[top->guessed] & ~top->tried);
    return nonet_propagate(now);
}

/* Leaves the top board for later, without one digit of the cell, and goes on with that digit. */
static bool guess(search *self, int cell) {
    frame *left = frame_at(self, self->depth);
    frame *top = memcpy(frame_at(self, ++self->depth), left, self->frame_size);
    digit_set digits = cells_of(top)[cell];
    top->share /= (float)count_digits(digits);
    left->share -= top->share;
    digits = self->guide && digits & self->guide[cell] ? digits & self->guide[cell] : digits;
    left->guessed = cell;
    left->tried = digits & -digits;
    look_at(self, top);
    narrow(&self->now, cell, left->tried);
    return nonet_propagate(&self->now);
}

static bool is_stopped(search *self, const nonet_stop *stop) {
    if (self->now.work < self->next_poll) {
        return false;
    }
    self->next_poll = self->now.work + WORK_PER_POLL;
    return stop_requested(stop);
}

nonet_status nonet_search(search *self, uint64_t first_effort, uint64_t *effort,
                          const nonet_stop *stop) {
    for (uint64_t end = self->now.work + *effort; self->depth >= 0; self->depth--) {
        frame *top = frame_at(self, self->depth);
        if (self->depth < self->base) {
            self->base = self->depth;
            self->mark = self->base < self->mark ? NO_MARK : self->mark;
            top->share = 1;
            memcpy(self->anchor.bytes, top, self->frame_size);
            *effort = first_effort;
            end = self->now.work + first_effort;
        } else if (self->now.work > end) {
            return NONET_LIMIT;
        }
        int cell = top->guessed;
        for (bool holds = resume(self, top);; holds = guess(self, cell)) {
            if (is_stopped(self, stop)) {
                return NONET_STOPPED;
            }
            if (!holds) {
                break;
            }
            cell = choose_cell(self);
            if (cell < 0) {
                self->base = self->depth--;
                return NONET_OK;
            }
        }
        blame(self, cell);
    }
    return NONET_UNSOLVABLE;
}
