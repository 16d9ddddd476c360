/* The weak links that rules add to chains: two candidates that no way to fill a clue has both of.
 */
#include "logic/clues/clue.h"

#include <stdlib.h>

/* In a larger clue the reason for a link is too hard to see. */
enum { MOST_OPEN = 4 };

typedef struct owned_link {
    int owner, order;
    rule_link link;
} owned_link;

static int by_owner(const void *first, const void *second) {
    const owned_link *a = first;
    const owned_link *b = second;
    return a->owner != b->owner ? a->owner - b->owner : a->order - b->order;
}

/* A digit that fits no way at all is left for a plainer step to remove. */
static void add_links(nonet_buffer *found, const logic_board *board, stored_set *domains, int index,
                      int at) {
    const clue *which = clue_at(board, index);
    clue_scope scope = scope_of(index);
    int cell = which->cells[at];
    narrowing whole = *nonet_narrow(board, domains, &scope, false);
    stored_set excluded[MOST_CLUE_CELLS][BOARD_DIGITS];
    memset(excluded, 0, which->count * sizeof *excluded);
    stored_set own = domains[cell];
    uint32_t linked = 0;
    for (unsigned digits = whole.is_exact ? whole.kept[at] : 0; digits;) {
        int digit = take_first(&digits);
        domains[cell] = 1u << digit;
        const narrowing *given = nonet_narrow(board, domains, &scope, false);
        for (int i = 0; i < which->count; i++) {
            stored_set as_peer = board_sees(board, cell, which->cells[i]) ? 1u << digit : 0;
            excluded[i][digit] =
                which->cells[i] == cell ? 0 : whole.kept[i] & ~given->kept[i] & ~as_peer;
            linked |= (uint32_t)(excluded[i][digit] != 0) << i;
        }
    }
    domains[cell] = own;
    while (linked) {
        int i = take_first(&linked);
        owned_link entry = {cell, (int)(found->size / sizeof entry), {which->cells[i], index, {0}}};
        memcpy(entry.link.excluded, excluded[i], sizeof *excluded);
        buffer_add(found, &entry, sizeof entry);
    }
}

bool nonet_link_clues(link_table *table, const logic_board *board, bool pairs_only) {
    const clue_set *set = board->shape->clues;
    stored_set domains[MAX_CELLS];
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        domains[cell] = pairs_only ? board_digits(board) : board_digits_in(board, cell);
    }
    nonet_buffer found = {0};
    for (int index = 0; index < (pairs_only ? set->rule_clues : clue_count(set)); index++) {
        const clue *which = clue_at(board, index);
        int most = which->type == DERIVED_SUM ? MOST_OPEN - 1 : which->is_sum ? MOST_OPEN : 9;
        if (pairs_only ? which->count != 2 : open_cells(board, which) > most) {
            continue;
        }
        for (int at = 0; at < which->count; at++) {
            if (rest_of(domains[which->cells[at]])) {
                add_links(&found, board, domains, index, at);
            }
        }
    }
    owned_link *entries = buffer_items(&found);
    size_t count = found.size / sizeof *entries;
    if (count) {
        qsort(entries, count, sizeof *entries, by_owner);
    }
    buffer_clear(&table->links);
    size_t next = 0;
    for (int cell = 0; cell <= board_cell_count(board); cell++) {
        table->starts[cell] = (int)(table->links.size / sizeof(rule_link));
        for (; next < count && entries[next].owner == cell; next++) {
            buffer_add(&table->links, &entries[next].link, sizeof(rule_link));
        }
    }
    bool failed = buffer_failed(&found) || buffer_failed(&table->links);
    nonet_buffer_free(&found);
    return !failed;
}
