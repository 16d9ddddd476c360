#ifndef NONET_TEXT_FORMATS_OWN_JSON_H
#define NONET_TEXT_FORMATS_OWN_JSON_H

#include "rules/sudoku.h"
#include "text/syntax/tree.h"

/* Reads the object that `convert` writes, just as it stands. False, with `out` spoilt, if it has
 * any other key or shape; it is then a record like any other. */
bool nonet_read_own_json(const node *object, nonet_sudoku *out);

#endif
