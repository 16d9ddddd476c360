/* An aligned exclusion removes a false candidate. With it in the first cell, and digits in the
 * others but the last, each digit of the last clashes or empties a blocker. That is tested for all
 * last cells at once. */
#include "logic/techniques/techniques.h"

typedef struct aligned_hunt {
    const logic_board *board;
    const solution_guide *guide;
    cell_set bivalue, few; /* the cells that can block */
    cell_set open, holders[9];
    cell_set akin[CELLS]; /* for triplets, the cells that share a digit with each */
} aligned_hunt;

static cell_set with_nothing(const aligned_hunt *hunt, const cell_set allowed[9]) {
    cell_set cells = hunt->open;
    for (int digit = 0; digit < 9; digit++) {
        cells &= ~allowed[digit];
    }
    return cells;
}

typedef struct filled_cell {
    int cell, digit;
} filled_cell;

/* The cells that are left with nothing, once two cells are filled, or one given twice. */
static cell_set emptied(const aligned_hunt *hunt, cell_set blockers, filled_cell first,
                        filled_cell second) {
    cell_set allowed[9];
    memcpy(allowed, hunt->holders, sizeof allowed);
    allowed[first.digit] &= ~peers_of(first.cell);
    allowed[second.digit] &= ~peers_of(second.cell);
    cell_set beside_empty = {0};
    while (any_cell(blockers)) {
        int blocker = take_cell(&blockers);
        unsigned left =
            hunt->board->candidates[blocker] & ~(1u << first.digit | 1u << second.digit);
        if (left) {
            allowed[first_of(left)] &= ~peers_of(blocker);
        } else {
            beside_empty |= peers_of(blocker);
        }
    }
    return with_nothing(hunt, allowed) | beside_empty;
}

/* Simpler rungs take all that needs fewer than two blockers. Few cells lose all their other digits
 * even to all the blockers that have this one. */
static cell_set likely_pairs(const aligned_hunt *hunt, int digit) {
    cell_set blockers = hunt->bivalue & hunt->holders[digit];
    if (!several_cells(blockers)) {
        return (cell_set){0};
    }
    cell_set once = {0};
    cell_set twice = {0};
    cell_set failing = hunt->guide->cells[digit]; /* those whose true digit may fail */
    cell_set allowed[9];
    memcpy(allowed, hunt->holders, sizeof allowed);
    allowed[digit] = (cell_set){0};
    for (cell_set left = blockers; any_cell(left);) {
        int blocker = take_cell(&left);
        allowed[first_of(hunt->board->candidates[blocker] ^ 1u << digit)] &= ~peers_of(blocker);
        twice |= once & peers_of(blocker);
        once |= peers_of(blocker);
        failing |= peers_of(blocker) & -(uint64_t)(hunt->guide->digits[blocker] == digit);
    }
    cell_set cells = {0};
    for (cell_set lasts = twice & failing & with_nothing(hunt, allowed); any_cell(lasts);) {
        int last = take_cell(&lasts);
        cell_set firsts = seeing_two(blockers & peers_of(last)) & hunt->holders[digit] &
                          ~hunt->guide->cells[digit] & ~just(last);
        while (any_cell(firsts)) {
            int first = take_cell(&firsts);
            filled_cell filled = {first, digit};
            if (has_cell(emptied(hunt, blockers & peers_of(first), filled, filled), last)) {
                cells |= just(first) | just(last);
            }
        }
    }
    return cells;
}

/* Even their true digits must fail in the other two cells. So one of them is a home of the false
 * candidate's digit, or else a blocker is, and one is a home of that blocker's next digit. */
static cell_set likely_seconds(const aligned_hunt *hunt, int first, int digit) {
    cell_set seconds = homes_seen(hunt->guide, first, digit);
    for (cell_set blockers = seconds & hunt->few; any_cell(blockers);) {
        int blocker = take_cell(&blockers);
        seconds |= homes_seen(hunt->guide, blocker,
                              first_of(hunt->board->candidates[blocker] ^ 1u << digit));
    }
    return seconds & ~just(first);
}

static cell_set likely_thirds(const aligned_hunt *hunt, int first, int digit, int second) {
    cell_set shared = hunt->few & peers_of(first) & peers_of(second);
    /* The third cell takes only one digit from a blocker. */
    cell_set akin = hunt->akin[second];
    shared &= (akin & hunt->holders[digit]) | ((akin | hunt->holders[digit]) & hunt->bivalue);
    unsigned digits = hunt->board->candidates[second];
    digits &= ~((unsigned)has_cell(peers_of(first), second) << digit);
    cell_set thirds =
        several_cells(shared) ? hunt->open & ~just(first) & ~just(second) : (cell_set){0};
    while (digits && any_cell(thirds)) {
        int other = take_first(&digits);
        cell_set both =
            other == digit ? (cell_set){0} : hunt->holders[digit] & hunt->holders[other];
        cell_set either = hunt->holders[digit] | hunt->holders[other];
        thirds &= emptied(hunt, shared & (both | (either & hunt->bivalue)),
                          (filled_cell){first, digit}, (filled_cell){second, other});
    }
    return thirds;
}

static cell_set likely_triplets(const aligned_hunt *hunt, int digit) {
    cell_set cells = {0};
    for (cell_set firsts = hunt->holders[digit] & ~hunt->guide->cells[digit]; any_cell(firsts);) {
        int first = take_cell(&firsts);
        for (cell_set seconds = likely_seconds(hunt, first, digit); any_cell(seconds);) {
            int second = take_cell(&seconds);
            cell_set thirds = likely_thirds(hunt, first, digit, second);
            cells |= any_cell(thirds) ? thirds | just(first) | just(second) : thirds;
        }
    }
    return cells;
}

cell_set nonet_likely_aligned(const logic_board *board, const solution_guide *guide, int size) {
    aligned_hunt hunt;
    hunt.board = board;
    hunt.guide = guide;
    hunt.bivalue = nonet_board_cells_with(board, 2, 2);
    hunt.few = size == 2 ? hunt.bivalue : nonet_board_cells_with(board, 2, 3);
    hunt.open = nonet_board_cells_with(board, 2, 9);
    board_all_holders(board, hunt.holders);
    for (cell_set left = size == 3 ? hunt.open : (cell_set){0}; any_cell(left);) {
        int cell = take_cell(&left);
        hunt.akin[cell] = (cell_set){0};
        for (unsigned digits = board->candidates[cell]; digits;) {
            hunt.akin[cell] |= hunt.holders[take_first(&digits)];
        }
    }
    cell_set cells = {0};
    for (int digit = 0; digit < 9; digit++) {
        cells |= size == 2 ? likely_pairs(&hunt, digit) : likely_triplets(&hunt, digit);
    }
    return cells;
}
