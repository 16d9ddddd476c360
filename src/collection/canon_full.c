/* The first two rows of a full grid's canonical form.
 *
 * Every line gives the first row, 123456789, in all 1,296 orders of the columns. So the order is
 * left to the second row, where a digit's name is the place of the column that has it in the first:
 * that column goes to the earliest place that it can. */
#include "collection/canon.h"

#include <string.h>

enum { NOWHERE = 9 };

typedef struct {
    canon_search *search;
    int first, second; /* lines */
    uint8_t source[9]; /* the column where the first line has each digit of the second */
} line_pair;

typedef struct {
    uint8_t columns[9]; /* at each place, or NOWHERE */
    uint8_t places[9];  /* of each column, or NOWHERE */
    uint8_t next[3];    /* the place for each stack's next column, or NOWHERE */
    uint8_t stacks;     /* how many have been started */
} partial_order;

static int earliest_place(const partial_order *order, int column) {
    if (order->places[column] != NOWHERE) {
        return order->places[column];
    }
    return order->next[column / 3] == NOWHERE ? 3 * order->stacks : order->next[column / 3];
}

static int place_column(partial_order *order, int column) {
    int place = earliest_place(order, column);
    if (order->places[column] == NOWHERE) {
        order->stacks += place % 3 == 0;
        order->next[column / 3] = place + 1;
        order->places[column] = place;
        order->columns[place] = column;
    }
    return place;
}

static void search_other_rows(const line_pair *pair, const partial_order *order) {
    arrangement whole = first_arrangement(ALL_LINES);
    for (int place = 0; place < 9; place++) {
        whole.columns[place] = order->columns[place];
        whole.names[pair->search->lines[pair->first][order->columns[place]]] = ++whole.named;
    }
    take_line(&whole, pair->first);
    take_line(&whole, pair->second);
    nonet_search_rows(pair->search, 2, 0, &whole, 1);
}

/* `key` holds the cells of the second row before `place`. */
static void order_columns(const line_pair *pair, partial_order order, int place, row_key key) {
    for (; place < 9 && order.columns[place] != NOWHERE; place++) {
        key = key << 4 | (row_key)(place_column(&order, pair->source[order.columns[place]]) + 1);
        if (key > pair->search->rows[1] >> (32 - 4 * place)) {
            return;
        }
    }
    if (place == 9) {
        offer_row(pair->search, 1, key);
        search_other_rows(pair, &order);
        return;
    }
    for (int column = 0; column < 9; column++) {
        if (earliest_place(&order, column) == place) {
            partial_order longer = order;
            place_column(&longer, column);
            order_columns(pair, longer, place, key);
        }
    }
}

void nonet_search_full_grid(canon_search *search) {
    offer_row(search, 0, 0x123456789);
    partial_order none;
    memset(&none, NOWHERE, sizeof none);
    none.stacks = 0;
    for (int first = 0; first < LINES; first++) {
        uint8_t column_with[10];
        for (int column = 0; column < 9; column++) {
            column_with[search->lines[first][column]] = column;
        }
        for (int step = 1; step < 3; step++) {
            line_pair pair = {search, first, first / 3 * 3 + (first + step) % 3, {0}};
            for (int column = 0; column < 9; column++) {
                pair.source[column] = column_with[search->lines[pair.second][column]];
            }
            order_columns(&pair, none, 0, 0);
        }
    }
}
