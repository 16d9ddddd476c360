#include "support/support.h"

static int box_at(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
}

bool verify_solution(const nonet_grid *puzzle, const nonet_grid *solution) {
    bool in_row[9][10] = {0};
    bool in_column[9][10] = {0};
    bool in_box[9][10] = {0};
    for (int cell = 0; cell < 81; cell++) {
        int digit = solution->cells[cell];
        if (digit < 1 || digit > 9 || (puzzle->cells[cell] && puzzle->cells[cell] != digit)) {
            return false;
        }
        if (in_row[cell / 9][digit] || in_column[cell % 9][digit] || in_box[box_at(cell)][digit]) {
            return false;
        }
        in_row[cell / 9][digit] = in_column[cell % 9][digit] = in_box[box_at(cell)][digit] = true;
    }
    return true;
}

typedef struct {
    const nonet_candidates *allowed;
    nonet_grid grid;
    unsigned in_row[9], in_column[9], in_box[9];
    uint64_t found, limit;
    nonet_grid *first;
} reference;

static unsigned options_at(const reference *search, int cell) {
    unsigned used =
        search->in_row[cell / 9] | search->in_column[cell % 9] | search->in_box[box_at(cell)];
    return search->allowed->cells[cell] & ~used;
}

static void toggle(reference *search, int cell, int digit) {
    search->grid.cells[cell] ^= digit;
    search->in_row[cell / 9] ^= 1u << (digit - 1);
    search->in_column[cell % 9] ^= 1u << (digit - 1);
    search->in_box[box_at(cell)] ^= 1u << (digit - 1);
}

static int tightest_cell(const reference *search) {
    int best = -1;
    int fewest = 10;
    for (int cell = 0; cell < 81 && fewest > 1; cell++) {
        int options = search->grid.cells[cell] ? 10 : __builtin_popcount(options_at(search, cell));
        if (options < fewest) {
            best = cell;
            fewest = options;
        }
    }
    return best;
}

static void backtrack(reference *search) {
    int cell = tightest_cell(search);
    if (cell < 0) {
        if (search->found++ == 0 && search->first) {
            *search->first = search->grid;
        }
        return;
    }
    unsigned options = options_at(search, cell);
    for (int digit = 1; digit <= 9 && search->found < search->limit; digit++) {
        if (options >> (digit - 1) & 1) {
            toggle(search, cell, digit);
            backtrack(search);
            toggle(search, cell, digit);
        }
    }
}

uint64_t reference_count_candidates(const nonet_candidates *puzzle, uint64_t limit,
                                    nonet_grid *first) {
    reference search = {.allowed = puzzle, .limit = limit, .first = first};
    backtrack(&search);
    return search.found;
}

uint64_t reference_count(const nonet_grid *puzzle, uint64_t limit, nonet_grid *first) {
    nonet_candidates allowed;
    for (int cell = 0; cell < 81; cell++) {
        allowed.cells[cell] = puzzle->cells[cell] ? 1u << (puzzle->cells[cell] - 1) : 0x1FF;
    }
    return reference_count_candidates(&allowed, limit, first);
}
