/* A JSON object, an XML element and a row of a table are records with named fields. The names
 * choose the field that holds the puzzle, and only then are cells looked for, inside it. */
#ifndef NONET_TEXT_RECORDS_RECORDS_H
#define NONET_TEXT_RECORDS_RECORDS_H

#include "rules/sudoku.h"
#include "text/loose/loose.h"
#include "text/syntax/tree.h"

enum { SHORTEST_GRID_TEXT = 16 }; /* that of a 4x4 */

typedef struct records {
    key_cache *keys;
    unsigned keeps;
    nonet_buffer answer;  /* the name of the field to mark, if the caller has chosen one */
    bool follows_puzzles; /* this is a later part of a collection that has had some */
    bool is_row;          /* of a table */

    /* Each has its `source`, and in `line` how many lines below that it starts. */
    nonet_buffer found;

    bool lacks_memory;
    int nesting; /* of this JSON in the strings of others */
    loose text;  /* finds the grids in one field */
    nonet_buffer path, scratch;
    nonet_sudoku whole;
} records;

/* Appends the records of a whole document or row to `found`. */
void nonet_read_records(records *self, const node *root);

/* Gives the puzzle of a loose line the fields that stand beside its `source`. */
void nonet_split_line(records *self, span line, draft *puzzle);

void nonet_free_records(records *self);

/* ---- Within this folder -------------------------------------------------------------------- */

static inline size_t found_count(const records *self) {
    return draft_count(&self->found);
}

static inline draft *found_at(const records *self, size_t index) {
    return &drafts_in(&self->found)[index];
}

/* It lasts until the next look-up. */
static inline const key *meaning_of(const records *self, span name) {
    return nonet_look_up_key(self->keys, name);
}

/* value.c: the grids in a value, and the records of an object, appended to `found`. */
void nonet_read_value(records *self, const node *value);
void nonet_read_object(records *self, const node *object);

/* puzzle_fields.c: each draft's `member` is the field that it came from. */
void nonet_find_puzzles(records *self, const node *object, bool is_root);

bool nonet_has_objects(const node *list);

/* Whether it is a list of grids or records, and not the rows or the cells of one grid. */
bool nonet_is_collection(const node *value);

/* Reads a value that is one readable grid. With `is_bare`, not one among words or in a link. */
bool nonet_read_one_grid(records *self, const node *value, bool is_bare, draft *out);

/* The scalars of a list of 81, or of nine lists of nine. */
bool nonet_list_cells(const node *list, const node *cells[CELLS]);

/* cell_objects.c: false if the list is not such objects. */
bool nonet_read_cell_objects(records *self, const node *list, draft *out);

/* Nine members numbered by a digit each, as in a data frame. */
bool nonet_is_numbered_row(const node *object);

/* progress.c: a set of digits for each cell, and a flag for each. */
bool nonet_read_sets(records *self, const node *value, nonet_candidates *sets);
bool nonet_read_mask(const node *value, nonet_grid *mask);

/* What a field says of the puzzle beside it. `name` is the value's own, or that of its column. */
void nonet_note_rules_in(records *self, const node *value, variant *rules);
void nonet_note_box(span name, const node *value, draft *puzzle);
void nonet_add_progress(records *self, span name, const node *value, role outer, draft *puzzle);
void nonet_offer_field(records *self, span name, const node *value, fields *to);
void nonet_keep_field(records *self, span name, const node *value, fields *to);

/* Whether the value says which region each cell is in. */
regions nonet_regions_of(const node *value);

#endif
