/* A group is a set of named values: a JSON object, an XML element, the sections of a saved game.
 * Its drafts are held until it ends, since any of its keys may bear on any other. */
#ifndef NONET_TEXT_NESTED_GROUP_H
#define NONET_TEXT_NESTED_GROUP_H

#include "text/formats/cell_objects.h"
#include "text/formats/digit_sets.h"
#include "text/formats/matrix_calls.h"

/* Past this many drafts, those that are held are handed out, so that memory stays bounded. */
enum { MOST_HELD = 512 };

/* The value under a group's current key, so far. */
typedef struct member {
    key key;
    bool is_open, is_set, has_shapes, has_groups;
    size_t first; /* of its drafts, among those held */
    variant variant;
} member;

typedef struct group {
    int depth;      /* of its brackets, or 0 */
    bool is_listed; /* it is an item of a list */
    bool is_set;
    bool has_released, has_released_variant; /* some of its drafts, and all those as a variant */
    uint64_t line;
    size_t first;
    member member;
    variant variant;
    cell_object cell;
    matrix_call call; /* if its brackets are those of one */

    /* Only if fields are kept. */
    fields carried;
    nonet_buffer name, value;
} group;

typedef struct groups {
    queue *found;
    nonet_buffer stack;
    cell_list cells;
    digit_sets sets; /* under the innermost key */
    key_cache keys;
} groups;

/* The innermost, or NULL. */
static inline group *top_group(const groups *self) {
    group *all = buffer_items(&self->stack);
    return self->stack.size ? &all[self->stack.size / sizeof *all - 1] : NULL;
}

void nonet_open_group(groups *self, int depth, bool is_listed, uint64_t line);
void nonet_close_group(groups *self);

/* These are about the innermost group. `original` is the text as it was written. */
void nonet_start_member(groups *self, span name, span original);
void nonet_note_value(groups *self, span value, span original, uint64_t line);
void nonet_end_member(groups *self);

/* The text of an XML element is the value of its name, in the group round it. */
void nonet_note_text(groups *self, span text, span original);

/* Hands out what is held, on what the open groups have said so far. */
void nonet_release_held(groups *self);

/* In the middle of a group the limit is doubled, so that a puzzle is seldom parted from its keys.
 */
static inline void limit_held(groups *self) {
    if (self->found->held.size > sizeof(draft) * 2 * MOST_HELD) {
        nonet_release_held(self);
    }
}

void nonet_free_groups(groups *self);

#endif
