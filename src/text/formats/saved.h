/* What the readers of other programs' files share. */
#ifndef NONET_TEXT_FORMATS_SAVED_H
#define NONET_TEXT_FORMATS_SAVED_H

#include "text/formats/formats.h"

/* Each returns false, and leaves `out` alone, unless the node is in its format. */
typedef bool object_format(const node *object, draft *out);
object_format nonet_read_fpuzzles, nonet_read_ipuz, nonet_read_ksudoku_game,
    nonet_read_opensudoku_game;

bool nonet_read_libresudoku(const node *object, nonet_buffer *drafts);

/* As nonet_read_block. */
typedef int block_format(span lines, bool is_final, draft *out);
block_format nonet_read_sadman, nonet_read_simple_sudoku, nonet_read_solo_save;

bool nonet_starts_simple_sudoku(span line);

/* The two halves of a Solo id. */
bool nonet_read_solo_game(span parameters, span code, draft *out);

/* These return true, as nonet_fault does. `name` is "" for a variant that has none. */
bool nonet_refuse_variant(draft *out, const char *name, span evidence);
bool nonet_refuse_damaged(draft *out, const char *format, const char *part);

/* Refuses an object that sets a key which is not among the `known`, since that may be a rule, or
 * whose prose speaks of one. Each word of `known` has a space after it. */
bool nonet_refuse_other_keys(const node *object, const char *known, draft *out);

bool nonet_has_only_keys(const node *object, const char *known);

/* Refuses all but nine lists of nine. */
bool nonet_refuse_other_shape(const node *rows, draft *out);

/* Offers a file's solution to be marked, unless the file has a player's digits, which then are. */
void nonet_offer_key(draft *out, const nonet_grid *solution);

/* Takes the next line, without its break or the spaces round it. */
static inline span take_line(span *lines) {
    span line = up_to(*lines, '\n');
    lines->at = line.end + (line.end < lines->end);
    return trimmed(line);
}

#endif
