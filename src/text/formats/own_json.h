#ifndef NONET_TEXT_FORMATS_OWN_JSON_H
#define NONET_TEXT_FORMATS_OWN_JSON_H

#include "text/drafts/draft.h"
#include "text/syntax/tree.h"

#include "rules/sudoku.h"

/* Reads the object that `convert` writes, just as it stands. False, with `out` spoilt, if it has
 * any other key or a fault; it is then a record like any other. */
bool nonet_read_own_json(const node *object, nonet_sudoku *out);

/* Whether it has `rules` as a list of typed objects, or a `size` and a `box`. */
bool nonet_has_shape(const node *object);

/* Whether a member of such an object is one that the next two read. */
bool nonet_is_own_member(const node *member);

/* Starts the puzzle from `puzzle`, if that is just its cells, or from `size` if it is absent. */
bool nonet_read_own_cells(const node *object, nonet_sudoku *sudoku);

/* Gives a puzzle that has its cells the box, the rules and the player's work. False with the cause
 * in `out`. */
bool nonet_read_shape(const node *object, nonet_sudoku *sudoku, draft *out);

#endif
