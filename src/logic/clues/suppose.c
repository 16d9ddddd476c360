/* Suppositions: put in a candidate, and follow singles and clues until something cannot be filled.
 * Only the events that the contradiction rests on are told. */
#include "logic/clues/clue.h"

#include <stdlib.h>

typedef enum event_kind { SUPPOSED, LAST_DIGIT, LAST_PLACE, NARROWED } event_kind;

/* The last event of a proof is the one that fails: a cell with no digit, a unit with no place for
 * one, or a clue with no way to be filled. */
typedef struct proof_event {
    uint8_t kind, digit;
    uint16_t cell;
    uint16_t source; /* the unit of a LAST_PLACE, or the clue that NARROWED */
} proof_event;

enum { MOST_TOLD = 150, MOST_EVENTS = 1000, MOST_SUM_CELLS = 4 };

typedef struct proof {
    int count;
    proof_event events[MOST_TOLD];
} proof;

typedef struct trial {
    const logic_board *board;
    stored_set domains[MAX_CELLS];
    bool is_placed[MAX_CELLS];
    int16_t changed_at[MAX_CELLS];            /* the count of events when the cell last changed */
    uint16_t causes[MAX_CELLS][BOARD_DIGITS]; /* the event that took a candidate */
    int count, work;
    proof_event events[MOST_EVENTS];
} trial;

static void start(trial *self, const logic_board *board) {
    self->board = board;
    self->count = 0;
    gather_domains(board, self->domains);
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        self->is_placed[cell] = board->grid.cells[cell] != 0;
        self->changed_at[cell] = 0;
    }
}

/* By the latest event. */
static void lose(trial *self, int cell, unsigned digits) {
    for (digits &= self->domains[cell]; digits;) {
        int digit = take_first(&digits);
        self->domains[cell] ^= 1u << digit;
        self->causes[cell][digit] = self->count - 1;
        self->changed_at[cell] = (int16_t)self->count;
    }
}

static void place(trial *self, proof_event event) {
    self->events[self->count++] = event;
    self->is_placed[event.cell] = true;
    lose(self, event.cell, ~(1u << event.digit));
    for (cell_set peers = board_peers(self->board, event.cell); any_cell(peers);) {
        lose(self, take_cell(&peers), 1u << event.digit);
    }
}

typedef enum outcome { QUIET, MOVED, FAILED } outcome;

static outcome fail(trial *self, proof_event event) {
    self->events[self->count++] = event;
    return FAILED;
}

/* Looks for a contradiction everywhere before it places one single. */
static outcome follow_single(trial *self) {
    const logic_board *board = self->board;
    proof_event single = {.kind = SUPPOSED};
    self->work += 1 + board_cell_count(board) / 64;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        if (!self->domains[cell]) {
            return fail(self, (proof_event){LAST_DIGIT, 0, cell, 0});
        }
        if (!self->is_placed[cell] && !rest_of(self->domains[cell]) && single.kind == SUPPOSED) {
            single = (proof_event){LAST_DIGIT, first_of(self->domains[cell]), cell, 0};
        }
    }
    for (int unit = 0; unit < board_unit_count(board); unit++) {
        unsigned once = 0;
        unsigned twice = 0;
        for (int offset = 0; offset < board_size(board); offset++) {
            int cell = board_cell(board, unit, offset);
            twice |= self->domains[cell] & (self->is_placed[cell] ? ~0u : once);
            once |= self->domains[cell];
        }
        if (once != board_digits(board)) {
            return fail(self, (proof_event){LAST_PLACE, first_of(~once), 0, unit});
        }
        for (int offset = 0; once & ~twice && single.kind == SUPPOSED; offset++) {
            int cell = board_cell(board, unit, offset);
            if (self->domains[cell] & ~twice) {
                single =
                    (proof_event){LAST_PLACE, first_of(self->domains[cell] & ~twice), cell, unit};
            }
        }
    }
    if (single.kind == SUPPOSED) {
        return QUIET;
    }
    place(self, single);
    return MOVED;
}

static outcome follow_clue(trial *self, int index) {
    clue_scope scope = scope_of(index);
    const narrowing *ways = nonet_narrow(self->board, self->domains, &scope, false);
    proof_event event = {.kind = NARROWED, .source = index};
    self->work += 1 + ways->work / 8;
    if (!ways->is_possible) {
        return fail(self, event);
    }
    outcome result = QUIET;
    for (int at = 0; at < ways->count; at++) {
        if (self->domains[ways->cells[at]] & ~ways->kept[at] && result == QUIET) {
            self->events[self->count++] = event;
            result = MOVED;
        }
        lose(self, ways->cells[at], ~ways->kept[at]);
    }
    return result;
}

/* Follows each clue that has a cell which changed after so many events. */
static outcome follow_clues(trial *self, int since) {
    const logic_board *board = self->board;
    outcome result = QUIET;
    for (int index = 0; index < clue_count(board->shape->clues) && result != FAILED &&
                        self->count < MOST_EVENTS - 1;
         index++) {
        const clue *which = clue_at(board, index);
        bool has_changed = false;
        for (int i = 0; i < which->count; i++) {
            has_changed |= self->changed_at[which->cells[i]] > since;
        }
        if (has_changed &&
            (which->type != DERIVED_SUM || open_cells(board, which) <= MOST_SUM_CELLS)) {
            outcome one = follow_clue(self, index);
            result = one > result ? one : result;
        }
    }
    return result;
}

/* Singles and clues take turns, so that the nearest contradiction comes first. */
static bool refute(trial *self, const logic_board *board, int candidate, int most_events) {
    start(self, board);
    place(self, (proof_event){SUPPOSED, digit_of(candidate), cell_of(candidate), 0});
    for (int since = 0; self->count < most_events;) {
        outcome singles = follow_single(self);
        int now = self->count;
        outcome clues = singles == FAILED ? FAILED : follow_clues(self, since);
        since = now;
        if (clues == FAILED || (singles == QUIET && clues == QUIET)) {
            return clues == FAILED;
        }
    }
    return false;
}

/* The cells that an event looks at, and which of their digits. */
static cell_set premises_of(const logic_board *board, proof_event event, unsigned *digits) {
    *digits = event.kind == LAST_PLACE ? 1u << event.digit : ANY_DIGIT;
    if (event.kind == NARROWED) {
        return cell_set_of(clue_at(board, event.source)->cells,
                           clue_at(board, event.source)->count);
    }
    if (event.kind == LAST_PLACE) {
        return board_unit(board, event.source);
    }
    return event.kind == LAST_DIGIT ? just(event.cell) : (cell_set){0};
}

/* False if the proof is too long to tell. */
static bool keep_needed(const trial *self, proof *told) {
    bool is_needed[MOST_EVENTS] = {true};
    is_needed[self->count - 1] = true;
    for (int number = self->count; number-- > 0;) {
        unsigned digits = 0;
        for (cell_set cells = is_needed[number]
                                  ? premises_of(self->board, self->events[number], &digits)
                                  : (cell_set){0};
             any_cell(cells);) {
            int cell = take_cell(&cells);
            for (unsigned lost = self->board->candidates[cell] & digits & ~self->domains[cell];
                 lost;) {
                int cause = self->causes[cell][take_first(&lost)];
                is_needed[cause] |= cause < number;
            }
        }
    }
    told->count = 0;
    for (int number = 0; number < self->count; number++) {
        if (is_needed[number] && told->count++ < MOST_TOLD) {
            told->events[told->count - 1] = self->events[number];
        }
    }
    return told->count <= MOST_TOLD;
}

/* ---- In words ------------------------------------------------------------------------------ */

static void say_narrowing(step_builder *builder, stored_set *domains, int index) {
    clue_scope scope = scope_of(index);
    const narrowing *ways = nonet_narrow(builder->board, domains, &scope, false);
    nonet_say(&builder->text, "\n  by %s", nonet_cite_clue(builder, index));
    for (int at = 0; at < ways->count; at++) {
        int cell = ways->cells[at];
        unsigned gone = domains[cell] & ~ways->kept[at];
        domains[cell] &= ways->kept[at];
        if (gone) {
            bool says_left = member_count(domains[cell]) <= member_count(gone);
            nonet_say(&builder->text, says_left ? ", %c is %|D" : ", %c is not %|D", cell,
                      says_left ? domains[cell] : gone);
            nonet_show_cells(builder, just(cell), gone, NONET_ROLE_OFF);
        }
    }
    nonet_say(&builder->text, ".");
}

static void say_placement(step_builder *builder, stored_set *domains, proof_event event,
                          bool is_alone) {
    if (event.kind == SUPPOSED) {
        nonet_say(&builder->text,
                  is_alone ? "\nIf %c is %i, that follows at once."
                           : "\nIf %c is %i, then in turn:",
                  event.cell, event.digit);
    } else if (event.kind == LAST_DIGIT) {
        nonet_say(&builder->text, "\n  %c can only be %i.", event.cell, event.digit);
    } else {
        nonet_say(&builder->text, "\n  %u has its %i in %c.", event.source, event.digit,
                  event.cell);
    }
    nonet_show_cells(builder, just(event.cell), 1u << event.digit,
                     event.kind == SUPPOSED ? NONET_ROLE_ASSUMPTION : NONET_ROLE_ON);
    domains[event.cell] = 1u << event.digit;
    for (cell_set peers = board_peers(builder->board, event.cell); any_cell(peers);) {
        domains[take_cell(&peers)] &= ~(1u << event.digit);
    }
}

static void describe(step_builder *builder, const found_step *step) {
    const logic_board *board = builder->board;
    proof told;
    load_pattern(step, &told, sizeof told);
    proof_event last = told.events[told.count - 1];
    nonet_say(&builder->look, "Suppose a candidate of %c, and see what follows.",
              told.events->cell);
    nonet_set_targets(builder, just(told.events->cell), 0, 0);
    unsigned digits = 0;
    if (last.kind == LAST_PLACE) {
        nonet_write_reason(builder, "It would leave %u no place for %i:", last.source, last.digit);
        nonet_show_units(builder, unit_bit(last.source), NONET_ROLE_PATTERN);
    } else {
        if (last.kind == LAST_DIGIT) {
            nonet_write_reason(builder, "It would leave %c no candidate:", last.cell);
        } else {
            nonet_write_reason(builder, "It would leave no way to satisfy %s:",
                               nonet_cite_clue(builder, last.source));
        }
        nonet_show_cells(builder, premises_of(board, last, &digits), 0, NONET_ROLE_PATTERN);
    }
    stored_set domains[MAX_CELLS];
    gather_domains(board, domains);
    for (int i = 0; i < told.count; i++) {
        proof_event event = told.events[i];
        cell_set premises = premises_of(board, event, &digits);
        nonet_need_gone(builder, premises, digits);
        if (i == told.count - 1) {
            break;
        }
        if (event.kind == NARROWED) {
            say_narrowing(builder, domains, event.source);
        } else {
            say_placement(builder, domains, event, told.count == 2);
        }
    }
}

/* ---- The choice ---------------------------------------------------------------------------- */

/* How many candidates share its cell, or its digit in a unit, whichever are fewest. With two, a
 * proof gives a digit. */
static int company_of(const logic_board *board, int cell, int digit) {
    int fewest = member_count(board->candidates[cell]);
    for (unit_set units = board_units_of(board, cell); units;) {
        int places = member_count(board->spots[digit][take_unit(&units)]);
        fewest = places < fewest ? places : fewest;
    }
    return fewest;
}

/* In about microseconds: how long to look for a shorter proof, and for any. */
enum { WORK_TO_IMPROVE = 5000, MOST_WORK = 100000 };

void nonet_list_suppositions(step_search *search, const board_grid *solution, step_visitor *visit,
                             void *context) {
    const logic_board *board = search->board;
    begin_listing(search, visit, context);
    search->technique = &nonet_techniques[ID_SUPPOSITION];
    trial *self = buffer_refill(&search->scratch, sizeof *self);
    if (!self || !nonet_derive_45s(board)) {
        search->control->status = NONET_NO_MEMORY;
        return;
    }
    self->work = 0;
    proof best = {0};
    int least = INT32_MAX;
    for (int company = 1; company <= board_size(board); company++) {
        for (int candidate = 0; candidate < candidate_of(board_cell_count(board), 0) &&
                                self->work < (best.count ? WORK_TO_IMPROVE : MOST_WORK);
             candidate++) {
            int cell = cell_of(candidate);
            if (!is_refutable(board, solution, candidate) ||
                company_of(board, cell, digit_of(candidate)) != company ||
                !search_goes_on(search, 100)) {
                continue;
            }
            proof told;
            int most_events = best.count ? 4 * best.count : MOST_EVENTS - 2;
            if (refute(self, board, candidate, most_events) && keep_needed(self, &told) &&
                told.count * (company - 1) < least) {
                least = told.count * (company - 1);
                best = told;
            }
        }
    }
    if (best.count) {
        found_step *step = begin_step(search, best.count);
        step->removals[step->removal_count++] = candidate_of(best.events->cell, best.events->digit);
        store_pattern(step, describe, &best, sizeof best);
        offer_step(search);
    }
}
