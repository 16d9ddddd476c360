/* Plain backtracking: down each column, digits 1 to 9, and back a cell when none fits. */
#include "watch/machines.h"

static empty_cell empty_cell_at(int cell) {
    return (empty_cell){.cell = cell,
                        .row = FIRST_ROW + row_of(cell),
                        .column = FIRST_COLUMN + column_of(cell),
                        .box = FIRST_BOX + box_of(cell)};
}

/* Writes `digit` in an empty cell, or takes it out again. */
static inline void toggle(backtracker *search, empty_cell at, int digit) {
    assert(search->board.cells[at.cell] == 0 || search->board.cells[at.cell] == digit);
    unsigned bit = digit_bit(digit);
    search->board.cells[at.cell] ^= digit;
    search->held[at.row] ^= bit;
    search->held[at.column] ^= bit;
    search->held[at.box] ^= bit;
}

static inline unsigned digits_seen(const backtracker *search, empty_cell at) {
    return search->held[at.row] | search->held[at.column] | search->held[at.box];
}

void nonet_backtrack_start(backtracker *search, const nonet_grid *puzzle,
                           const nonet_candidates *limits) {
    *search = (backtracker){0};
    for (int column = 0; column < 9; column++) {
        for (int row = 0; row < 9; row++) {
            empty_cell at = empty_cell_at(row * 9 + column);
            if (puzzle->cells[at.cell]) {
                toggle(search, at, puzzle->cells[at.cell]);
            } else {
                at.allowed = allowed_in(limits, at.cell);
                search->empty_cells[search->empty_count++] = at;
            }
        }
    }
}

static int peer_holding(const backtracker *search, empty_cell at, int digit) {
    unsigned bit = digit_bit(digit);
    int line = search->held[at.row] & bit ? at.row : at.column;
    int unit = search->held[line] & bit ? line : at.box;
    int offset = 0;
    while (search->board.cells[unit_cell(unit, offset)] != digit) {
        offset++;
    }
    return unit_cell(unit, offset);
}

static nonet_event take_back(backtracker *search) {
    int exhausted = search->empty_cells[search->depth].cell;
    empty_cell at = search->empty_cells[--search->depth];
    search->tried = search->board.cells[at.cell];
    toggle(search, at, search->tried);
    nonet_event event = event_at(NONET_EVENT_REMOVE, at.cell, search->tried);
    event.cause = exhausted;
    return event;
}

nonet_event nonet_backtrack_step(backtracker *search) {
    if (search->depth == search->empty_count) {
        return bare_event(NONET_EVENT_SOLVED);
    }
    if (search->tried == 9) {
        return search->depth > 0 ? take_back(search) : bare_event(NONET_EVENT_UNSOLVABLE);
    }
    empty_cell at = search->empty_cells[search->depth];
    int digit = ++search->tried;
    if (digits_seen(search, at) & digit_bit(digit)) {
        nonet_event event = event_at(NONET_EVENT_REJECT, at.cell, digit);
        event.cause = peer_holding(search, at, digit);
        return event;
    }
    if (!(at.allowed & digit_bit(digit))) {
        return event_at(NONET_EVENT_REJECT, at.cell, digit);
    }
    toggle(search, at, digit);
    search->depth++;
    search->tried = 0;
    return event_at(NONET_EVENT_PLACE, at.cell, digit);
}

/* Each turn of the loop is a run of rejections, counted by subtraction, and the place or remove
 * that ends it. */
uint64_t nonet_backtrack_skip(backtracker *search, uint64_t events,
                              uint64_t counts[NONET_EVENT_KINDS]) {
    enum { LONGEST_TURN = 10 };
    /* Locals, because a store to the board's bytes could alias any field. */
    const int empty_count = search->empty_count;
    int depth = search->depth;
    int tried = search->tried;
    uint64_t left = events;
    uint64_t places = 0;
    uint64_t removes = 0;
    while (left > LONGEST_TURN && depth < empty_count) {
        empty_cell at = search->empty_cells[depth];
        unsigned untried = (at.allowed & ~digits_seen(search, at)) >> tried;
        if (untried) {
            int stride = lowest_digit(untried);
            toggle(search, at, tried + stride);
            left -= stride;
            places++;
            depth++;
            tried = 0;
        } else if (depth > 0) {
            left -= LONGEST_TURN - tried;
            removes++;
            at = search->empty_cells[--depth];
            tried = search->board.cells[at.cell];
            toggle(search, at, tried);
        } else {
            break;
        }
    }
    assert(left > 0 || events == 0);
    search->depth = depth;
    search->tried = tried;
    counts[NONET_EVENT_PLACE] += places;
    counts[NONET_EVENT_REMOVE] += removes;
    counts[NONET_EVENT_REJECT] += events - left - places - removes;
    return events - left;
}

void nonet_backtrack_show(const backtracker *search, nonet_scene *scene) {
    scene->board = search->board;
    nonet_legal_candidates(&search->board, &scene->candidates);
    for (int i = search->depth; i < search->empty_count; i++) {
        scene->candidates.cells[search->empty_cells[i].cell] &= search->empty_cells[i].allowed;
    }
    scene->dead_ends = scene->counts[NONET_EVENT_REMOVE] + scene->counts[NONET_EVENT_UNSOLVABLE];
    scene->last_placed = NONET_NO_CELL;
    scene->depth = search->depth;
    for (int i = 0; i < search->depth; i++) {
        int cell = search->empty_cells[i].cell;
        scene->guesses[i] = (nonet_guess){.cell = cell, .digit = search->board.cells[cell]};
        scene->last_placed = cell;
    }
}
