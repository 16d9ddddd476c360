/* A record while it is being read: a puzzle, a grid that may go with one, or a fault. */
#ifndef NONET_TEXT_DRAFTS_DRAFT_H
#define NONET_TEXT_DRAFTS_DRAFT_H

#include "grid/grid.h"
#include "text/drafts/fields.h"
#include "text/names/variant.h"

/* Files keep solutions after their puzzles. This is what the text round a full grid says of it. */
typedef enum grid_context {
    STANDS_ALONE,
    MAY_BE_SOLUTION, /* if it completes the grid before it */
    KEYED_SOLUTION,  /* under a key such as "solution": never a record */
} grid_context;

typedef struct draft {
    uint64_t line;
    char fault[NONET_FAULT_SIZE]; /* empty for a grid */
    variant variant;              /* becomes the fault, once the grid has been paired */

    nonet_grid givens;
    bool has_marks;
    nonet_candidates marks;

    /* The player's work. Notes in every open cell are taken for all the candidates that are left,
     * unless the format lists the eliminations itself. */
    nonet_grid entries;
    nonet_candidates eliminated, notes;
    bool lists_eliminations;

    bool is_settled; /* the input says that `marks` are the puzzle's, not the player's */

    /* A puzzle that is not classic is all in `carried.sudoku`, and `givens` is empty. */
    int other_size; /* 0 for a classic one */
    bool has_rules, is_filled;
    bool may_be_cut; /* it could also be the start of a 9x9 */

    role title; /* what the text above calls it */
    grid_context context;
    bool is_strict; /* a named format has read or refused it, so it is not to be guessed at */
    bool is_named;  /* by a key such as "puzzle" */
    bool is_listed; /* as nine lists, which could be its boxes */
    bool is_line;   /* it is a line of its own, or a row of a table */
    bool is_object; /* it is JSON's or XML's, where a record may lack a field that others have */
    const void *member; /* the node that it lies in, of the object that is being read */
    span source;        /* where it is in the input, while that part is being read */
    fields carried;     /* owned: it moves with the draft into the queue */
} draft;

static inline void clear_draft(draft *self) {
    nonet_free_fields(&self->carried);
    *self = (draft){.line = self->line};
}

static inline bool is_readable(const draft *self) {
    return !self->fault[0];
}

static inline bool is_full(const draft *self) {
    return is_readable(self) &&
           (self->other_size ? self->is_filled : !has_empty_cell(&self->givens));
}

/* A buffer of drafts. */
static inline draft *drafts_in(const nonet_buffer *drafts) {
    return buffer_items(drafts);
}

static inline size_t draft_count(const nonet_buffer *drafts) {
    return drafts->size / sizeof(draft);
}

/* Moves `item` to the end, or frees it if there is no memory. */
void nonet_push_draft(nonet_buffer *drafts, draft *item);

/* Moves the draft at `from` down to `to`, and frees what was there. */
void nonet_move_draft(nonet_buffer *drafts, size_t from, size_t to);

void nonet_free_drafts(nonet_buffer *drafts);

/* Frees all but the first `count`. */
void nonet_truncate_drafts(nonet_buffer *drafts, size_t count);

/* Whether `grid` has every digit of `puzzle`, and there are enough of those to tell. */
bool nonet_extends(const nonet_grid *grid, const nonet_grid *puzzle);

/* A state of play may leave out the givens, or have a few of them changed. */
bool nonet_is_related(const draft *item, const draft *puzzle);

/* Whether this could stand as a puzzle: enough givens, some empty cells and no clash. */
bool nonet_is_plausible(const draft *self);

/* Takes the digits of `state` that are not the givens for the player's. */
void nonet_add_entries(draft *self, const nonet_grid *state);

/* The same with all of the player's work in `state`, whose marks are the candidates left. */
void nonet_add_state(draft *puzzle, const draft *state);

void nonet_add_sets(nonet_candidates *to, const nonet_candidates *sets);

/* Sets the givens from the marks. */
void nonet_givens_from_marks(draft *out);

void nonet_transpose_draft(draft *self);

/* Makes this a fault. The format is nonet_format's. Returns true, which is what a format returns
 * when it has found something. */
bool nonet_fault(draft *out, const char *format, ...);

/* The faults that several formats share. */
bool nonet_fault_in_count(draft *out, int cells);
bool nonet_fault_in_cell(draft *out, int cell, span text);
bool nonet_fault_in_code(draft *out, const char *format, span code);
bool nonet_fault_unread(draft *out, const char *format);
bool nonet_fault_passed_on(draft *out);

#endif
