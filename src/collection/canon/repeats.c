/* The canonical form of a grid with a digit twice in a line, where new digits are not all alike.
 * Such grids are rare, so this tries each order of the columns in turn. */
#include "collection/canon/canon.h"

#include <string.h>

enum { UNNAMED = 15 };

typedef struct {
    uint8_t columns[9]; /* the cell of a line that goes to each place */
    uint8_t names[10];  /* of each digit; 0 stays 0 */
    uint8_t named;
    lines_left left;
} arrangement;

typedef struct {
    canon_search *search;
    unsigned twins[LINES]; /* the earlier lines of the same band that are equal to each */
} repeats_search;

static void try_rows(const repeats_search *self, const arrangement *from, int row) {
    canon_search *search = self->search;
    unsigned allowed = from->left.next;
    for (unsigned lines = allowed; lines; lines &= lines - 1) {
        int line = __builtin_ctz(lines);
        if (self->twins[line] & allowed) {
            continue;
        }
        arrangement order = *from;
        row_key key = 0;
        for (int place = 0; place < 9 && key <= search->rows[row] >> (36 - 4 * place); place++) {
            uint8_t *name = &order.names[search->lines[line][order.columns[place]]];
            if (*name == UNNAMED) {
                *name = ++order.named;
            }
            key = key << 4 | *name;
            if (place == 8 && offer_row(search, row, key) && row < 8) {
                order.left = take_line(order.left, row, line);
                try_rows(self, &order, row + 1);
            }
        }
    }
}

/* Whether an order of a stack's columns has two equal ones the wrong way round. */
static bool swaps_twins(const unsigned twins[3], const uint8_t order[3], int first_line) {
    unsigned later = 7;
    for (int i = 0; i < 3; i++) {
        later &= ~(1u << order[i]);
        if (twins[order[i]] >> first_line & later) {
            return true;
        }
    }
    return false;
}

/* The columns of the lines from `way` on are the other nine lines. */
static void try_columns(const repeats_search *self, int way, arrangement *order, int place,
                        unsigned stacks_left) {
    if (place == 9) {
        try_rows(self, order, 0);
        return;
    }
    for (unsigned stacks = stacks_left; stacks; stacks &= stacks - 1) {
        int stack = __builtin_ctz(stacks);
        int first_line = 9 - way + 3 * stack;
        for (int i = 0; i < 6; i++) {
            if (swaps_twins(&self->twins[first_line], ORDERS_OF_THREE[i], first_line)) {
                continue;
            }
            for (int j = 0; j < 3; j++) {
                order->columns[place + j] = 3 * stack + ORDERS_OF_THREE[i][j];
            }
            try_columns(self, way, order, place + 3, stacks_left & ~(1u << stack));
        }
    }
}

void nonet_search_with_repeats(canon_search *search) {
    repeats_search self = {.search = search};
    for (int line = 0; line < LINES; line++) {
        for (int other = line / 3 * 3; other < line; other++) {
            self.twins[line] |= (unsigned)!memcmp(search->lines[line], search->lines[other], 9)
                                << other;
        }
    }
    for (int way = 0; way < LINES; way += 9) {
        arrangement order = {.left = {ROW_LINES << way, ROW_LINES << way}};
        memset(&order.names[1], UNNAMED, 9);
        try_columns(&self, way, &order, 0, 7);
    }
    for (int row = 0; row < 9; row++) {
        write_row(search, row);
    }
}
