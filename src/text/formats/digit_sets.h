/* Gathers the value under a key that promises a set of digits, a region or a flag for each cell. */
#ifndef NONET_TEXT_FORMATS_DIGIT_SETS_H
#define NONET_TEXT_FORMATS_DIGIT_SETS_H

#include "text/drafts/draft.h"

typedef struct digit_sets {
    role role; /* ROLE_NONE unless the key promises sets */
    bool is_wanted;
    bool is_candidates, is_allowed; /* the keys under which Nonet writes what a puzzle allows */
    uint64_t line;

    /* The value may have an item for each cell, or a list for each. */
    int scalars, lists;
    bool has_words, has_other_numbers, is_in_list;
    bool has_long_line; /* of 729 candidates, which is read as any line is */
    bool is_string;     /* one string has given all the sets */
    uint16_t numbers[2 * CELLS];
    nonet_candidates by_scalar, by_list;

    /* Or a flag for each, under a key such as "fixed". */
    bool may_be_mask;
    int flags;
    nonet_grid mask;
} digit_sets;

static inline bool sets_take_values(const digit_sets *self) {
    return self->is_wanted || self->may_be_mask;
}

void nonet_start_sets(digit_sets *self, const key *under);
void nonet_add_to_sets(digit_sets *self, span value, uint64_t line);
void nonet_open_set(digit_sets *self);
void nonet_close_set(digit_sets *self);

/* If there are 81 sets or flags, one draft of them replaces the drafts from `first` on. */
void nonet_end_sets(const digit_sets *self, nonet_buffer *drafts, size_t first);

#endif
