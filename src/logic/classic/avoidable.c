/* Avoidable rectangle: a deadly rectangle of which the player has filled two or three corners.
 * Since none is a given, its two digits could still swap. */
#include "logic/classic/deadly.h"

typedef struct avoidable_pattern {
    cell_set filled, open;
    int corners[4], digits[4]; /* what each corner must not end up as */
    unsigned extra;            /* the one other candidate of two open corners */
} avoidable_pattern;

static void describe(step_builder *builder, const found_step *step) {
    avoidable_pattern pattern;
    load_pattern(step, &pattern, sizeof pattern);
    unsigned pair = 1u << pattern.digits[0] | 1u << pattern.digits[1];
    nonet_write_look_for(builder, pair, 0);
    nonet_write_reason(builder, "%C were filled in, not given. With ", &pattern.filled);
    const char *joint = "";
    for (int i = 0; i < 4; i++) {
        nonet_show_cells(builder, just(pattern.corners[i]), 1u << pattern.digits[i],
                         NONET_ROLE_PATTERN);
        if (has_cell(pattern.open, pattern.corners[i])) {
            nonet_say(&builder->text, "%s%i in %c", joint, pattern.digits[i], pattern.corners[i]);
            joint = " and ";
        }
    }
    nonet_say(&builder->text,
              ", the four corners could swap their %D, and the puzzle would have two solutions.",
              pair);
    if (pattern.extra) {
        nonet_say(&builder->text, " So %|C is %D, and no cell that sees both can be.",
                  &pattern.open, pattern.extra);
        nonet_show_cells(builder, pattern.open, pattern.extra, NONET_ROLE_SUPPORT);
        nonet_need_gone(builder, pattern.open, ALL_DIGITS);
    }
}

/* The first corner is filled, and its neighbours would take `other`. */
static void try_digit(step_search *search, const int corners[4], int other) {
    const logic_board *board = search->board;
    int own = board->grid.cells[corners[0]] - 1;
    avoidable_pattern pattern = {.digits = {own, other, own, other}};
    for (int i = 0; i < 4; i++) {
        int cell = pattern.corners[i] = corners[i];
        unsigned digit = 1u << pattern.digits[i];
        if (board->candidates[cell] & digit) {
            pattern.open |= just(cell);
            pattern.extra |= board->candidates[cell] & ~digit;
        } else if (digit_bit(board->grid.cells[cell]) == digit) {
            pattern.filled |= just(cell);
        } else {
            return;
        }
    }
    found_step *step = begin_step(search, 4);
    if (cell_count(pattern.open) == 1) {
        int cell = first_cell(pattern.open);
        pattern.extra = 0;
        step->name = "Avoidable rectangle type 1";
        remove_from(board, pattern.open, 1u << (has_cell(peers_of(corners[0]), cell) ? other : own),
                    step);
    } else if (cell_count(pattern.open) == 2 && member_count(pattern.extra) == 1) {
        step->name = "Avoidable rectangle type 2";
        remove_from(board, nonet_common_peers(pattern.open), pattern.extra, step);
    }
    store_pattern(step, describe, &pattern, sizeof pattern);
    nonet_hold_step(search);
}

void nonet_list_avoidable_rectangles(step_search *search) {
    const logic_board *board = search->board;
    uint16_t digits[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        digits[cell] = has_cell(search->givens, cell) ? 0 : board_digits_in(board, cell);
    }
    for (int cell = 0; cell < CELLS; cell++) {
        if (!board->grid.cells[cell] || !digits[cell]) {
            continue;
        }
        for (int beside = cell - column_of(cell); beside < cell - column_of(cell) + 9; beside++) {
            unsigned rows = beside != cell && digits[beside] ? rectangle_rows(cell, beside) : 0;
            while (rows) {
                int below = cell_at(unit_of(cell, COLUMN), take_first(&rows));
                int corners[4] = {cell, beside, below + beside - cell, below};
                unsigned others =
                    digits[corners[2]] & digits[cell] ? digits[beside] & digits[below] : 0;
                while (others) {
                    try_digit(search, corners, take_first(&others));
                }
            }
        }
    }
}
