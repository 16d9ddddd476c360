/* Looks at all the lines of a grid side by side, and starts the search that suits it. */
#ifndef NONET_COLLECTION_CANON_START_H
#define NONET_COLLECTION_CANON_START_H

#include "collection/canon/rows.h"

INLINE void read_lines(canon_search *search, const nonet_grid *grid) {
    const block nine = (block)(IN_ORDER < 9);
    block lines[16] = {0};
    UNROLLED for (int row = 0; row < 8; row++) {
        lines[row] = load_block(&grid->cells[9 * row]) & nine;
    }
    block last = load_block(&grid->cells[CELLS - 16]);
    lines[8] =
        SHUFFLE(last, (block){0}, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22);
    memcpy(search->lines, lines, 9 * sizeof *lines);
    /* Four perfect shuffles transpose sixteen rows. */
    UNROLLED for (int round = 0; round < 4; round++) {
        block mixed[16];
        UNROLLED for (int i = 0; i < 8; i++) {
            mixed[2 * i] = SHUFFLE(lines[i], lines[i + 8], 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21,
                                   6, 22, 7, 23);
            mixed[2 * i + 1] = SHUFFLE(lines[i], lines[i + 8], 8, 24, 9, 25, 10, 26, 11, 27, 12, 28,
                                       13, 29, 14, 30, 15, 31);
        }
        UNROLLED for (int i = 0; i < 16; i++) {
            lines[i] = mixed[i];
        }
    }
    UNROLLED for (int column = 0; column < 9; column++) {
        memcpy(search->lines[9 + column], &lines[column], sizeof *lines);
    }
}

enum { FULL_LINE = 63 };

/* Takes the nine lines that cross those from `first`, so that each byte is about one of these. Its
 * rank orders it as a first row: the numbers of digits in its triads, sorted, at two bits each. */
INLINE block rank_lines(const canon_search *search, int first, block *repeats) {
    block counts[3] = {0};
    block seen = {0};
    block seen_nine = {0};
    UNROLLED for (int i = 0; i < 9; i++) {
        block digits = load_block(search->lines[9 - first + i]);
        block bits = look_up((block){0, 1, 2, 4, 8, 16, 32, 64, 128}, digits);
        block nines = (block)(digits == 9);
        *repeats |= (seen & bits) | (seen_nine & nines);
        seen |= bits;
        seen_nine |= nines;
        counts[i / 3] -= (block)(digits != 0);
    }
    block low = lesser(lesser(counts[0], counts[1]), counts[2]);
    block high = ~lesser(lesser(~counts[0], ~counts[1]), ~counts[2]);
    block middle = counts[0] + counts[1] + counts[2] - low - high;
    return low << 4 | middle << 2 | high | (block)(IN_ORDER == 9);
}

INLINE unsigned least_byte(block bytes) {
    unsigned least = UINT8_MAX;
    UNROLLED for (int i = 0; i < 9; i++) {
        least = bytes[i] < least ? bytes[i] : least;
    }
    return least;
}

INLINE unsigned lines_ranked(const block ranks[2], unsigned rank) {
    return top_bits((block)(ranks[0] == repeated(rank))) |
           top_bits((block)(ranks[1] == repeated(rank))) << 9;
}

/* Two lines of a full grid's band, for the form's first two rows. */
typedef struct {
    int first, second;
    uint8_t source[9]; /* the column where the first has each digit of the second */
} line_pair;

/* After a first row of 123456789, a digit's name is the place of its source. */
INLINE void try_columns(successors *next, const line_pair *pair, const uint8_t columns[9]) {
    uint8_t names[9];
    UNROLLED for (int place = 0; place < 9; place++) {
        names[columns[place]] = place + 1;
    }
    row_key key = 0;
    UNROLLED for (int place = 0; place < 9; place++) {
        key = key << 4 | names[pair->source[columns[place]]];
    }
    if (key < next->search->rows[1]) {
        next->count = 0;
    }
    if (offer_row(next->search, 1, key)) {
        lines_left left = take_line((lines_left){ALL_LINES, ALL_LINES}, 0, pair->first);
        arrangement order = {
            .columns = IN_ORDER, .names = NO_NAMES, .left = take_line(left, 1, pair->second)};
        memcpy(&order.columns, columns, 9);
        add_successor(next, order, load_block(next->search->lines[pair->first]));
    }
}

INLINE int third_of_stack(int a, int b) {
    return a / 3 * 9 + 3 - a - b;
}

/* The second row starts 456789 if the sources of a triad share a stack, and otherwise 457, since
 * two of them always do. That settles all but the first stack and the last two places. */
static void try_pair(successors *next, const line_pair *pair) {
    for (int stack = 0; stack < 9; stack += 3) {
        for (int i = 0; i < 6; i++) {
            uint8_t columns[9];
            UNROLLED for (int place = 0; place < 3; place++) {
                columns[place] = stack + ORDERS_OF_THREE[i][place];
                columns[place + 3] = pair->source[columns[place]];
            }
            if (columns[3] / 3 != columns[4] / 3) {
                continue;
            }
            int third = third_of_stack(columns[3], columns[4]);
            columns[6] = columns[5] == third ? pair->source[columns[3]] : columns[5];
            columns[5] = third;
            for (int step = 1; step < 3; step++) {
                columns[7] = columns[6] / 3 * 3 + (columns[6] + step) % 3;
                columns[8] = third_of_stack(columns[6], columns[7]);
                try_columns(next, pair, columns);
            }
        }
    }
}

/* Every line gives the first row, in all 1,296 orders of the columns. So start at the second. */
static void search_full_grid(canon_search *search) {
    successors next = {
        .search = search, .reached = {.row = 2, .named = 9}, .fresh = ALL_PLACES, .first_name = 1};
    offer_row(search, 0, 0x123456789);
    for (int first = 0; first < LINES; first++) {
        uint8_t column_with[10];
        for (int column = 0; column < 9; column++) {
            column_with[search->lines[first][column]] = column;
        }
        for (int step = 1; step < 3; step++) {
            line_pair pair = {.first = first, .second = first / 3 * 3 + (first + step) % 3};
            for (int column = 0; column < 9; column++) {
                pair.source[column] = column_with[search->lines[pair.second][column]];
            }
            try_pair(&next, &pair);
        }
    }
    flush(&next);
    write_row(search, 0);
    write_row(search, 1);
}

INLINE void find_form(const nonet_grid *grid, nonet_grid *form) {
    canon_search search;
    search.rows[0] = NO_ROW;
    read_lines(&search, grid);
    block repeats = {0};
    block ranks[2] = {rank_lines(&search, 0, &repeats), rank_lines(&search, 9, &repeats)};
    unsigned least = least_byte(lesser(ranks[0], ranks[1]));
    search.empty = lines_ranked(ranks, 0);
    if (any_bit((vector)repeats)) {
        nonet_search_with_repeats(&search);
    } else if (least == FULL_LINE && !nonet_has_clash(grid)) {
        search_full_grid(&search);
    } else {
        arrangement start = {.columns = IN_ORDER,
                             .names = NO_NAMES,
                             .left = {.next = lines_ranked(ranks, least), .later = ALL_LINES}};
        search_rows(&search, (progress){.open = ALL_PLACES}, &start, 1);
    }
    assert(count_filled(&search.form) == count_filled(grid));
    assert(nonet_has_clash(&search.form) == nonet_has_clash(grid));
    *form = search.form;
}

#endif
