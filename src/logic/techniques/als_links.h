/* Links between almost locked sets: two sets cannot both hold a digit if all their places for it
 * see each other. Such a digit is known as a "restricted common". */
#ifndef NONET_LOGIC_TECHNIQUES_ALS_LINKS_H
#define NONET_LOGIC_TECHNIQUES_ALS_LINKS_H

#include "logic/techniques/als.h"

typedef struct linked_set {
    const almost_locked_set *set;
    unsigned links; /* digits */
} linked_set;

/* A bit for each of 256 sets, so that they are tried all at once. */
enum { BLOCK_WORDS = 4, BLOCK_SETS = 64 * BLOCK_WORDS };
typedef struct set_block {
    uint64_t with_cell[BOARD_CELLS][BLOCK_WORDS];
} set_block;

/* It lives in the search's `scratch`. */
typedef struct set_index {
    const almost_locked_set *sets;
    int count; /* 0 if memory ran out */
    set_block *blocks;
    linked_set *linked;
    cell_set holders[BOARD_DIGITS];
} set_index;

set_index nonet_index_sets(step_search *search);

/* Lists in `linked` those of the first `count` sets that have a link to `set`, and counts them. */
int nonet_list_linked(const set_index *index, const almost_locked_set *set, int count);

#endif
