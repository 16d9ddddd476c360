/* Propagate and guess: set forced cells, guess at the fewest candidates, return to a copy. */
#include "watch/machines.h"

#include <string.h>

void nonet_propagate_start(propagator *search, const nonet_grid *puzzle,
                           const nonet_candidates *limits) {
    search->board.digits = *puzzle;
    nonet_legal_candidates(puzzle, &search->board.candidates);
    for (int cell = 0; cell < CELLS; cell++) {
        if (!puzzle->cells[cell]) {
            search->board.candidates.cells[cell] &= allowed_in(limits, cell);
        }
    }
    search->before = search->board.candidates;
    search->board.last_placed = NONET_NO_CELL;
    search->at_dead_end = false;
    search->depth = 0;
}

static void place(marked_board *board, int cell, int digit) {
    uint16_t *candidates = board->candidates.cells;
    assert(!board->digits.cells[cell] && (candidates[cell] & digit_bit(digit)));
    uint16_t others = ~digit_bit(digit);
    int row = unit_cell(FIRST_ROW + row_of(cell), 0);
    int column = unit_cell(FIRST_COLUMN + column_of(cell), 0);
    int box = unit_cell(FIRST_BOX + box_of(cell), 0);
    for (int i = 0; i < 9; i++) {
        candidates[row + i] &= others;
        candidates[column + i * 9] &= others;
        candidates[box + unit_cell(FIRST_BOX, i)] &= others;
    }
    candidates[cell] = digit_bit(digit);
    board->digits.cells[cell] = digit;
    board->last_placed = cell;
}

/* The first empty cell with at most one candidate, or else the first with the fewest. */
static int next_cell(const marked_board *board) {
    const uint16_t *candidates = board->candidates.cells;
    for (int cell = 0; cell < CELLS; cell++) {
        /* One test, not two: which cells are empty is too irregular to predict. */
        if ((board->digits.cells[cell] | (candidates[cell] & (candidates[cell] - 1))) == 0) {
            return cell;
        }
    }
    int tightest = NONET_NO_CELL;
    int fewest = 10;
    for (int cell = 0; cell < CELLS && fewest > 2; cell++) {
        if (!board->digits.cells[cell] && digit_count(candidates[cell]) < fewest) {
            fewest = digit_count(candidates[cell]);
            tightest = cell;
        }
    }
    return tightest;
}

static nonet_event restore(propagator *search) {
    nonet_guess wrong = search->guesses[--search->depth];
    search->board = search->copies[search->depth];
    search->before = search->board.candidates;
    search->board.candidates.cells[wrong.cell] &= ~digit_bit(wrong.digit);
    search->at_dead_end = false;
    return event_at(NONET_EVENT_RESTORE, wrong.cell, wrong.digit);
}

nonet_event nonet_propagate_step(propagator *search) {
    search->before = search->board.candidates;
    if (search->at_dead_end) {
        return search->depth > 0 ? restore(search) : bare_event(NONET_EVENT_UNSOLVABLE);
    }
    int cell = next_cell(&search->board);
    if (cell == NONET_NO_CELL) {
        return bare_event(NONET_EVENT_SOLVED);
    }
    unsigned candidates = search->board.candidates.cells[cell];
    if (!candidates) {
        search->at_dead_end = true;
        return event_at(NONET_EVENT_DEAD_END, cell, 0);
    }
    int digit = lowest_digit(candidates);
    bool forced = candidates == digit_bit(digit);
    if (!forced) {
        assert(search->depth < CELLS);
        search->copies[search->depth] = search->board;
        search->guesses[search->depth++] = (nonet_guess){.cell = cell, .digit = digit};
    }
    place(&search->board, cell, digit);
    return event_at(forced ? NONET_EVENT_FORCE : NONET_EVENT_GUESS, cell, digit);
}

void nonet_propagate_show(const propagator *search, nonet_scene *scene) {
    scene->board = search->board.digits;
    scene->candidates = search->board.candidates;
    scene->last_placed = search->board.last_placed;
    scene->dead_ends = scene->counts[NONET_EVENT_DEAD_END];
    for (int cell = 0; cell < CELLS; cell++) {
        if (!scene->board.cells[cell]) {
            scene->struck.cells[cell] = search->before.cells[cell] & ~scene->candidates.cells[cell];
        }
    }
    scene->depth = search->depth;
    memcpy(scene->guesses, search->guesses, search->depth * sizeof *search->guesses);
}
