/* The search for the canonical form, a row at a time. A row is a vector with a byte for each place.
 *
 * A place is open while the rows so far leave it empty. The columns at open places are
 * interchangeable, so their order is left to the first row that has a digit in them. Open places
 * always come first in their stack, and wholly open stacks come first in the grid. */
#ifndef NONET_COLLECTION_CANON_ROWS_H
#define NONET_COLLECTION_CANON_ROWS_H

#define VECTOR_BYTES 16
#include "collection/canon/canon.h"
#include "solve/vector.h"

enum {
    ALL_PLACES = 0x1FF,
    /* A digit that has not appeared yet. It sorts after every name, as its own name will. */
    UNNAMED = 0xF0,
    BATCH = 16,    /* arrangements that are compared at once */
    MOST_NEXT = 6, /* lines that can give any row but the first */
};

/* Nine indices. The other bytes pick a line's tenth cell, which is always empty. */
#define PLACES(...) ((block){__VA_ARGS__, 9, 9, 9, 9, 9, 9, 9})
#define IN_ORDER PLACES(0, 1, 2, 3, 4, 5, 6, 7, 8)
#define NO_NAMES ((block)(IN_ORDER != 0) & UNNAMED)

/* One way to give the first rows of the form. A name is in the high half of its byte, so that
 * `name | column` sorts a row and its columns together. */
typedef struct {
    block columns; /* the cell of a line that goes to each place */
    block names;   /* of each digit; 0 stays 0 */
    lines_left left;
} arrangement;

/* What is the same for all the arrangements that reach a row. */
typedef struct {
    int row;
    unsigned open; /* places */
    int named;     /* digits */
} progress;

/* Two or three neighbours, columns or whole stacks, whose every order gives the same row. */
typedef struct {
    uint8_t first, width, count;
} tie;

/* The arrangements that go on to the next row. */
typedef struct {
    canon_search *search;
    progress reached;
    unsigned fresh; /* the places where the row just found has new digits */
    int first_name; /* of those */
    tie ties[4];
    int tie_count, count;
    arrangement items[BATCH];
} successors;

static void search_rows(canon_search *search, progress reached, const arrangement *from, int count);

INLINE block repeated(unsigned byte) {
    return (block){0} + (uint8_t)byte;
}

INLINE block lesser(block a, block b) {
    uint8_t left[16];
    uint8_t right[16];
    memcpy(left, &a, sizeof a);
    memcpy(right, &b, sizeof b);
    ROLLED for (int i = 0; i < 16; i++) {
        left[i] = left[i] < right[i] ? left[i] : right[i];
    }
    return load_block(left);
}

INLINE row_key key_of(block cells) {
    block high = look_up(cells, (block){7, 5, 3, 1, 9, 9, 9, 9}) & 0xF0;
    block low = look_up(cells, (block){8, 6, 4, 2, 0, 9, 9, 9}) >> 4;
    block packed = high | low;
    row_key key;
    memcpy(&key, &packed, sizeof key);
    return key;
}

/* Pairs each stack's place `second` with the one before it, if both are open. */
INLINE block open_pairs(unsigned open, int second) {
    block pairs =
        second == 1 ? PLACES(1, 0, 2, 4, 3, 5, 7, 6, 8) : PLACES(0, 2, 1, 3, 5, 4, 6, 8, 7);
    block stacks = {1, 1, 1, 8, 8, 8, 64, 64, 64};
    return IN_ORDER ^ ((IN_ORDER ^ pairs) & (block)((repeated(open >> second) & stacks) != 0));
}

/* Sorts each pair. The later of two takes the lesser of their complements. */
INLINE block sort_pairs(block cells, block pairs, block later) {
    return lesser(cells ^ later, look_up(cells, pairs) ^ later) ^ later;
}

INLINE block sort_triads(block cells, block left_pairs, block right_pairs) {
    const block middles = {0, 255, 0, 0, 255, 0, 0, 255, 0};
    const block ends = {0, 0, 255, 0, 0, 255, 0, 0, 255};
    cells = sort_pairs(cells, left_pairs, middles);
    cells = sort_pairs(cells, right_pairs, ends);
    return sort_pairs(cells, left_pairs, middles);
}

INLINE void sort_two(unsigned *low, unsigned *high) {
    unsigned least = *low < *high ? *low : *high;
    *high ^= *low ^ least;
    *low = least;
}

INLINE bool has_open_stacks(unsigned open) {
    return open >> 5 & 1;
}

/* Sorts the two or three open stacks of a row, and returns its key. */
INLINE row_key sort_stacks(block *cells, unsigned open) {
    enum { FIXED = 1 << 20 };
    row_key key = key_of(*cells);
    /* Each is a triad, and the place where it starts. */
    unsigned first = (unsigned)(key >> 24) << 8;
    unsigned second = (unsigned)(key >> 12 & 0xFFF) << 8 | 3;
    unsigned third = (unsigned)(key & 0xFFF) << 8 | 6 | (open >> 8 ? 0 : FIXED);
    sort_two(&first, &second);
    sort_two(&second, &third);
    sort_two(&first, &second);
    uint32_t starts = (first & 15) | (second & 15) << 8 | (third & 15) << 16;
    block order = look_up((block)(word_block){starts},
                          (block){0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3});
    *cells = look_up(*cells, order + PLACES(0, 1, 2, 0, 1, 2, 0, 1, 2));
    return (row_key)(first >> 8) << 24 | (second >> 8) << 12 | (third >> 8 & 0xFFF);
}

INLINE void find_ties(successors *next, row_key key, unsigned open) {
    unsigned fresh = next->fresh & open;
    unsigned pairs = fresh & fresh >> 1 & 0333;
    for (unsigned firsts = pairs & ~(pairs << 1); firsts; firsts &= firsts - 1) {
        int first = __builtin_ctz(firsts);
        next->ties[next->tie_count++] = (tie){first, 1, 2 + (pairs >> (first + 1) & 1)};
    }
    unsigned middle = key >> 12 & 0xFFF;
    unsigned left = open >> 5 & (middle != 0) & (middle == key >> 24);
    unsigned right = open >> 8 & (middle != 0) & (middle == (key & 0xFFF));
    next->ties[next->tie_count] = (tie){left ? 0 : 3, 3, 1 + left + right};
    next->tie_count += (int)(left | right);
}

INLINE void flush(successors *next) {
    search_rows(next->search, next->reached, next->items, next->count);
    next->count = 0;
}

/* Gives the row's new digits their names, from left to right. */
INLINE block name_digits(const successors *next, block names, block digits) {
    const block each_digit = {255, 1, 2, 3, 4, 5, 6, 7, 8, 9, 255, 255, 255, 255, 255, 255};
    block name = repeated(next->first_name << 4);
    /* Three at a time saves a branch that is hard to predict. The tenth place names nothing. */
    for (unsigned fresh = next->fresh; fresh;) {
        UNROLLED for (int i = 0; i < 3; i++) {
            block digit = look_up(digits, repeated(__builtin_ctz(fresh | 1 << 9)));
            names ^= (block)(digit == each_digit) & (name ^ UNNAMED);
            name += 1 << 4;
            fresh &= fresh - 1;
        }
    }
    return names;
}

INLINE void add_successor(successors *next, arrangement order, block line) {
    if (next->count == BATCH) {
        flush(next);
    }
    order.names = name_digits(next, order.names, look_up(line, order.columns));
    next->items[next->count++] = order;
}

INLINE block swap_of(unsigned first, unsigned width) {
    block offset = IN_ORDER - repeated(first);
    block left = (block)(offset < repeated(width));
    block right = (block)(offset - repeated(width) < repeated(width));
    return IN_ORDER + (left & repeated(width)) - (right & repeated(width));
}

/* Tied columns name their new digits differently, so each order goes on by itself. */
static void add_tied_orders(successors *next, const arrangement *from, block line, int ties) {
    tie tied = next->ties[ties - 1];
    arrangement order = *from;
    /* Swapping the left pair and the right pair by turns visits all six orders of three. */
    for (int turn = 0; turn < (tied.count == 2 ? 2 : 6); turn++) {
        if (ties == 1) {
            add_successor(next, order, line);
        } else {
            add_tied_orders(next, &order, line, ties - 1);
        }
        int first = tied.first + (turn & tied.count & 1) * tied.width;
        order.columns = look_up(order.columns, swap_of(first, tied.width));
    }
}

/* A line that an arrangement can take next. */
typedef struct {
    block cells; /* `name | column`, with the open places sorted */
    int arrangement, line;
} choice;

/* Stores the choices that give the least row, if that is as good as any before, and counts them. */
INLINE int choose_lines(canon_search *search, progress reached, const arrangement *from, int count,
                        choice *best) {
    block left_pairs = open_pairs(reached.open, 1);
    block right_pairs = open_pairs(reached.open, 2);
    row_key least = search->rows[reached.row];
    int found = 0;
    for (int i = 0; i < count; i++) {
        for (unsigned lines = lines_to_try(search, from[i].left); lines; lines &= lines - 1) {
            int line = __builtin_ctz(lines);
            block digits = look_up(load_block(search->lines[line]), from[i].columns);
            block cells = look_up(from[i].names, digits) | from[i].columns;
            cells = sort_triads(cells, left_pairs, right_pairs);
            row_key key =
                has_open_stacks(reached.open) ? sort_stacks(&cells, reached.open) : key_of(cells);
            found &= -(key >= least);
            least = key < least ? key : least;
            best[found] = (choice){cells, i, line};
            found += key == least;
        }
    }
    offer_row(search, reached.row, least);
    return found;
}

/* Goes on from up to BATCH arrangements that give the best rows so far. */
static void search_rows(canon_search *search, progress reached, const arrangement *from,
                        int count) {
    choice best[BATCH * MOST_NEXT];
    int found = choose_lines(search, reached, from, count, best);
    if (!found) {
        return;
    }
    block row = best[0].cells & 0xF0;
    successors next;
    next.search = search;
    next.fresh = top_bits((block)(row == UNNAMED));
    next.first_name = reached.named + 1;
    next.reached = (progress){.row = reached.row + 1,
                              .open = reached.open & top_bits((block)(row == 0)),
                              .named = reached.named + digit_count(next.fresh)};
    next.count = next.tie_count = 0;

    block digits = look_up(load_block(search->lines[best[0].line]), best[0].cells & 15);
    row = look_up(name_digits(&next, from[best[0].arrangement].names, digits), digits) >> 4;
    memcpy(&search->form.cells[9 * reached.row], &row, 9);
    if (reached.row == 8) {
        return;
    }

    find_ties(&next, search->rows[reached.row], reached.open);
    for (int i = 0; i < found; i++) {
        const arrangement *before = &from[best[i].arrangement];
        arrangement order = {.columns = best[i].cells & 15,
                             .names = before->names,
                             .left = take_line(before->left, reached.row, best[i].line)};
        block line = load_block(search->lines[best[i].line]);
        if (next.tie_count) {
            add_tied_orders(&next, &order, line, next.tie_count);
        } else {
            add_successor(&next, order, line);
        }
    }
    flush(&next);
}

#endif
