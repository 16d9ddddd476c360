/* The canonical form: the least of a grid's 3,359,232 arrangements, each with its digits renamed in
 * order of appearance.
 *
 * The form is found a row at a time, keeping only the arrangements that give the least row. Columns
 * that have been empty so far are interchangeable, so their order stays open until a row has a
 * digit in them. They always come first in their stack, and empty stacks come first in the grid. */
#include "collection/canon.h"

/* Two or three neighbours, columns or whole stacks, whose every order gives the same row. */
typedef struct {
    uint8_t first, width, count;
} tie;

/* The arrangements that go on to the next row. */
typedef struct {
    canon_search *search;
    int row;
    unsigned open; /* the places whose columns are still empty */
    tie ties[4];
    int tie_count, count;
    arrangement items[BATCH];
} successors;

static inline void sort_two(unsigned *low, unsigned *high) {
    unsigned least = *low < *high ? *low : *high;
    *high ^= *low ^ least;
    *low = least;
}

/* Sorts the last two of three if bit 1 of `open` is set, and all three if bit 2 is. */
static inline void sort_open(unsigned items[3], unsigned open) {
    if (open & 2) {
        sort_two(&items[0], &items[1]);
    }
    if (open & 4) {
        sort_two(&items[1], &items[2]);
        sort_two(&items[0], &items[1]);
    }
}

static inline unsigned open_stacks(unsigned open) {
    return (open >> 4 & 2) | (open >> 6 & 4);
}

/* The least row that a line can give. */
static inline row_key least_row(const arrangement *from, const uint8_t *line, unsigned open) {
    unsigned triads[3];
#pragma GCC unroll 3
    for (int stack = 0; stack < 3; stack++) {
        const uint8_t *columns = &from->columns[3 * stack];
        unsigned cells[3] = {from->names[line[columns[0]]], from->names[line[columns[1]]],
                             from->names[line[columns[2]]]};
        sort_open(cells, open >> 3 * stack);
        triads[stack] = cells[0] << 8 | cells[1] << 4 | cells[2];
    }
    sort_open(triads, open_stacks(open));
    return (row_key)triads[0] << 24 | triads[1] << 12 | triads[2];
}

/* Puts the open columns in an order that gives that row. */
static inline void sort_columns(arrangement *order, const uint8_t *line, unsigned open) {
    unsigned triads[3];
#pragma GCC unroll 3
    for (int stack = 0; stack < 3; stack++) {
        unsigned cells[3];
#pragma GCC unroll 3
        for (int i = 0; i < 3; i++) {
            unsigned column = order->columns[3 * stack + i];
            cells[i] = (unsigned)order->names[line[column]] << 12 | column;
        }
        sort_open(cells, open >> 3 * stack);
        triads[stack] = cells[0] << 8 | cells[1] << 4 | cells[2];
    }
    sort_open(triads, open_stacks(open));
#pragma GCC unroll 9
    for (int place = 0; place < 9; place++) {
        order->columns[place] = triads[place / 3] >> (8 - place % 3 * 4) & 15;
    }
}

/* The places of a row that hold a digit, and those whose digit is new. */
static inline unsigned places_with(row_key bits) {
    unsigned places = 0;
#pragma GCC unroll 9
    for (int place = 0; place < 9; place++) {
        places |= (unsigned)(bits >> (32 - 4 * place) & 1) << place;
    }
    return places;
}

static inline unsigned filled_places(row_key key) {
    key |= key >> 2;
    return places_with(key | key >> 1);
}

static inline unsigned new_places(row_key key) {
    return places_with(key >> 3 & key >> 2);
}

static void find_ties(successors *next, row_key key, unsigned open) {
    unsigned fresh = new_places(key) & open;
    for (int first = 0; first < 9 && (fresh & (fresh - 1)); first += 3) {
        unsigned places = fresh >> first & 7;
        if (places & (places - 1)) {
            next->ties[next->tie_count++] = (tie){first + !(places & 1), 1, 2 + (places == 7)};
        }
    }
    unsigned stacks = open_stacks(open);
    unsigned middle = key >> 12 & 0xFFF;
    bool left = stacks & 2 && middle && middle == key >> 24;
    bool right = stacks & 4 && middle && middle == (key & 0xFFF);
    if (left || right) {
        next->ties[next->tie_count++] = (tie){left ? 0 : 3, 3, 1 + left + right};
    }
}

static void flush(successors *next) {
    nonet_search_rows(next->search, next->row, next->open, next->items, next->count);
    next->count = 0;
}

static inline void add_successor(successors *next, const arrangement *order, const uint8_t *line,
                                 unsigned fresh) {
    if (next->count == BATCH) {
        flush(next);
    }
    arrangement *added = &next->items[next->count++];
    *added = *order;
    for (; fresh; fresh &= fresh - 1) {
        added->names[line[order->columns[__builtin_ctz(fresh)]]] = ++added->named;
    }
}

/* Tied columns name their new digits differently, so each order goes on by itself. */
static void add_tied_orders(successors *next, arrangement *order, const uint8_t *line,
                            unsigned fresh, int ties) {
    tie tied = next->ties[ties - 1];
    /* Swapping the left pair and the right pair by turns visits all six orders of three. */
    for (int turn = 0; turn < (tied.count == 2 ? 2 : 6); turn++) {
        if (ties == 1) {
            add_successor(next, order, line, fresh);
        } else {
            add_tied_orders(next, order, line, fresh, ties - 1);
        }
        uint8_t *left = &order->columns[tied.first + (turn & tied.count & 1) * tied.width];
        for (int i = 0; i < tied.width; i++) {
            uint8_t column = left[i];
            left[i] = left[i + tied.width];
            left[i + tied.width] = column;
        }
    }
}

void nonet_search_rows(canon_search *search, int row, unsigned open, const arrangement *from,
                       int count) {
    struct {
        uint8_t arrangement, line;
    } best[BATCH * 9];
    int found = 0;
    row_key least = search->rows[row];
    for (int i = 0; i < count; i++) {
        for (unsigned lines = next_lines(search, &from[i], row); lines; lines &= lines - 1) {
            int line = __builtin_ctz(lines);
            row_key key = least_row(&from[i], search->lines[line], open);
            found &= -(key >= least);
            least = key < least ? key : least;
            best[found].arrangement = i;
            best[found].line = line;
            found += key == least;
        }
    }
    if (!found || !offer_row(search, row, least) || row == 8) {
        return;
    }

    successors next;
    next.search = search;
    next.row = row + 1;
    next.open = open ? open & ~filled_places(least) : 0;
    next.count = next.tie_count = 0;
    bool closes_columns = next.open != open;
    if (closes_columns) {
        find_ties(&next, least, open);
    }
    unsigned fresh = new_places(least);
    for (int i = 0; i < found; i++) {
        arrangement order = from[best[i].arrangement];
        const uint8_t *line = search->lines[best[i].line];
        take_line(&order, best[i].line);
        if (closes_columns) {
            sort_columns(&order, line, open);
        }
        if (next.tie_count) {
            add_tied_orders(&next, &order, line, fresh, next.tie_count);
        } else {
            add_successor(&next, &order, line, fresh);
        }
    }
    flush(&next);
}

/* Fills in the lines, and returns whether a digit repeats in one. */
static bool read_lines(canon_search *search, const nonet_grid *grid, unsigned digits[LINES]) {
    unsigned repeated = 0;
    for (int row = 0; row < 9; row++) {
        unsigned seen = 0;
#pragma GCC unroll 9
        for (int column = 0; column < 9; column++) {
            int digit = grid->cells[9 * row + column];
            search->lines[row][column] = search->lines[9 + column][row] = digit;
            unsigned bit = digit_bit(digit);
            repeated |= (seen | digits[9 + column]) & bit;
            seen |= bit;
            digits[9 + column] |= bit;
        }
        digits[row] = seen;
    }
    return repeated != 0;
}

static void write_form(const canon_search *search, nonet_grid *form) {
    int named = 0;
    for (int row = 0; row < 9; row++) {
#pragma GCC unroll 9
        for (int place = 0; place < 9; place++) {
            int name = (int)(search->rows[row] >> (32 - 4 * place) & 15);
            named += name == UNNAMED;
            form->cells[9 * row + place] = name == UNNAMED ? named : name;
        }
    }
}

nonet_status nonet_canon(const nonet_grid *grid, nonet_grid *form) {
    if (!grid_is_valid(grid) || !form) {
        return NONET_INVALID;
    }
    canon_search search;
    search.rows[0] = NO_ROW;
    unsigned digits[LINES] = {0};
    bool has_repeats = read_lines(&search, grid, digits);
    unsigned in_every_line = ALL_DIGITS;
    unsigned empty = 0;
    for (int line = 0; line < LINES; line++) {
        in_every_line &= digits[line];
        empty |= (unsigned)!digits[line] << line;
    }
    search.empty = empty;
    if (has_repeats) {
        nonet_search_with_repeats(&search);
    } else if (in_every_line == ALL_DIGITS) {
        nonet_search_full_grid(&search);
    } else {
        arrangement start = first_arrangement(ALL_LINES);
        nonet_search_rows(&search, 0, ALL_PLACES, &start, 1);
    }
    write_form(&search, form);
    return NONET_OK;
}
