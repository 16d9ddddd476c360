/* Fills cells in bulk: the givens, and every single that follows. */
#ifndef NONET_LOGIC_BOARD_SCANS_SINGLES_H
#define NONET_LOGIC_BOARD_SCANS_SINGLES_H

#include "logic/board/scans/digits.h"

/* Placing them is most of the work of rating an easy puzzle, so the board is kept only half up to
 * date meanwhile: a placed digit leaves its own `spots` and `vacant`. The other digits' spots and
 * the other cells' candidates wait for catch_up. Returns false if the place has been lost to
 * another single, which happens only in a puzzle with no solution. */
static inline bool half_place(logic_board *board, unit_sets *vacant, int row, int column,
                              int digit) {
    int cell = 9 * row + column;
    uint16_t *spots = board->spots[digit];
    if (!(spots[row] >> column & 1) || !board->candidates[cell]) {
        return false;
    }
    store_units(spots, without(load_units(spots), nonet_shadows[cell]));
    *vacant = without(*vacant, nonet_own_spots[cell]);
    board->changes.digits |= board->candidates[cell];
    board->candidates[cell] = 0;
    board->grid.cells[cell] = digit + 1;
    board->empty_cells--;
    return true;
}

static void catch_up(logic_board *board) {
    if (!board->empty_cells) {
        memset(board->constraints, 0, sizeof board->constraints);
        return;
    }
    unit_sets vacant = load_units(board->vacant);
    unit_sets absent = {0};
#pragma GCC unroll 9
    for (int digit = 0; digit < 9; digit++) {
        unit_sets spots = within(load_units(board->spots[digit]), vacant);
        store_units(board->spots[digit], spots);
        for (int i = 0; i < UNIT_VECTORS; i++) {
            absent.parts[i] |= (unit_vector)(spots.parts[i] == 0) & (uint16_t)(1 << digit);
        }
    }
    uint16_t gone[UNIT_SLOTS]; /* the digits that have no place left in each unit */
    store_units(gone, absent);
    set_vector in_columns = load_sets(&gone[FIRST_COLUMN]);
    for (int first = 0; first < 9; first += 3) {
        const uint16_t *box = &gone[FIRST_BOX + first];
        set_vector across = in_columns | (set_vector){box[0], box[0], box[0], box[1],
                                                      box[1], box[1], box[2], box[2]};
        for (int row = first; row < first + 3; row++) {
            uint16_t *cells = &board->candidates[9 * row];
            store_sets(cells, load_sets(cells) & ~(across | gone[row]));
            cells[8] &= ~(gone[FIRST_COLUMN + 8] | box[2] | gone[row]);
        }
    }
    board->changes.cells = ~(cell_set){0};
    board->changes.units = ALL_UNITS;
}

/* Each round finds all the singles of all the digits, with no branch but to end. Those of earlier
 * rounds stay among them. It leaves in `columns` only the singles, and returns whether there are
 * any. */
static inline bool follow_singles(uint16_t columns[9][16], bool lines) {
    unit_vector open[DIGIT_VECTORS][9];
    unit_vector singles[DIGIT_VECTORS][9];
    unit_vector taken[DIGIT_VECTORS] = {0}; /* the columns that have a single */
    for (int i = 0; i < DIGIT_VECTORS; i++) {
#pragma GCC unroll 9
        for (int row = 0; row < 9; row++) {
            open[i][row] = load_part(columns[row], i);
        }
    }
    for (;;) {
        unit_vector by_band[DIGIT_VECTORS][3];
        unit_vector gained = {0};
#pragma GCC unroll 2
        for (int i = 0; i < DIGIT_VECTORS; i++) {
            find_singles(open[i], lines, singles[i]);
            for (int band = 0; band < 3; band++) {
                by_band[i][band] =
                    singles[i][3 * band] | singles[i][3 * band + 1] | singles[i][3 * band + 2];
            }
            unit_vector all = by_band[i][0] | by_band[i][1] | by_band[i][2];
            gained |= all & ~taken[i];
            taken[i] |= all;
        }
        if (is_zero(gained)) {
            break;
        }
#pragma GCC unroll 9
        for (int row = 0; row < 9; row++) {
            unit_vector filled = in_any_lane(singles[0][row] | singles[DIGIT_VECTORS - 1][row]);
            for (int i = 0; i < DIGIT_VECTORS; i++) {
                unit_vector left =
                    open[i][row] & ~(filled | taken[i] | whole_stacks(by_band[i][row / 3]));
                open[i][row] = singles[i][row] | (left & (unit_vector)(singles[i][row] == 0));
            }
        }
    }
    for (int i = 0; i < DIGIT_VECTORS; i++) {
#pragma GCC unroll 9
        for (int row = 0; row < 9; row++) {
            store_part(columns[row], i, singles[i][row]);
        }
    }
    return !is_zero(taken[0] | taken[DIGIT_VECTORS - 1]);
}

static void place_hidden_singles(logic_board *board, unit_set among) {
    uint16_t columns[9][16];
    rows_by_digit(board, columns);
    if (!(among == BOXES ? follow_singles(columns, false) : follow_singles(columns, true))) {
        return;
    }
    unit_sets vacant = load_units(board->vacant);
    for (int first = 0; first < 9; first += 3) {
        for (uint64_t lanes = lanes_in_use(columns + first); lanes; lanes &= lanes - 1) {
            int row = first + __builtin_ctzll(lanes) / 16;
            int digit = __builtin_ctzll(lanes) % 16;
            half_place(board, &vacant, row, first_of(columns[row][digit]), digit);
        }
    }
    store_units(board->vacant, vacant);
    catch_up(board);
}

static bool place_naked_singles(logic_board *board) {
    cell_set cells = nonet_board_cells_with(board, 1, 1);
    if (!any_cell(cells)) {
        return false;
    }
    unit_sets vacant = load_units(board->vacant);
    while (any_cell(cells)) {
        int cell = take_cell(&cells);
        half_place(board, &vacant, row_of(cell), column_of(cell),
                   first_of(board->candidates[cell]));
    }
    store_units(board->vacant, vacant);
    catch_up(board);
    return true;
}

static void place_every_single(logic_board *board, unit_set units, bool naked) {
    do {
        place_hidden_singles(board, units);
    } while (naked && board->empty_cells && place_naked_singles(board));
}

/* A bit for each of 16 cells that is filled. */
static inline unsigned filled_among(const uint8_t *cells) {
    typedef uint8_t half_vector __attribute__((vector_size(8)));
    half_vector halves[2];
    memcpy(halves, cells, sizeof halves);
    return passing_lanes((set_vector)(__builtin_convertvector(halves[0], set_vector) != 0),
                         (set_vector)(__builtin_convertvector(halves[1], set_vector) != 0));
}

static bool load_digits(logic_board *board, const nonet_grid *grid) {
    unit_sets vacant;
    for (int unit = 0; unit < UNIT_SLOTS; unit++) {
        vacant.parts[unit / UNIT_LANES][unit % UNIT_LANES] = unit < UNITS ? ALL_DIGITS : 0;
    }
    for (int digit = 0; digit < 9; digit++) {
        store_units(board->spots[digit], vacant);
    }
    for (int cell = 0; cell < CELL_SLOTS; cell++) {
        board->candidates[cell] = cell < CELLS ? ALL_DIGITS : 0;
    }
    board->grid = *grid;
    board->changes = everything_changed(board);
    board->shape = NULL;
    uint64_t first = 0;
    for (int cell = 0; cell < 64; cell += 16) {
        first |= (uint64_t)filled_among(grid->cells + cell) << cell;
    }
    uint64_t rest = filled_among(grid->cells + 64) | (unsigned)(grid->cells[CELLS - 1] != 0) << 16;
    uint64_t words[] = {first, rest};
    bool clashes = false;
    for (int word = 0; word < 2; word++) {
        for (uint64_t left = words[word]; left; left &= left - 1) {
            int cell = 64 * word + __builtin_ctzll(left);
            uint16_t *spots = board->spots[grid->cells[cell] - 1];
            clashes |= !(spots[unit_of(cell, ROW)] & spot_of(cell, ROW));
            board->candidates[cell] = 0;
            store_units(spots, without(load_units(spots), nonet_shadows[cell]));
            vacant = without(vacant, nonet_own_spots[cell]);
        }
    }
    store_units(board->vacant, vacant);
    board->empty_cells = CELLS - __builtin_popcountll(first) - __builtin_popcountll(rest);
    catch_up(board);
    return !clashes;
}

#endif
