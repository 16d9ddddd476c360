/* The formats of particular programs. To add one, write its file in this folder and give it a row
 * in formats.c, or in link.c if it is a site's. One that may hold any size or rules reads into an
 * importer (import.h), and any other into its draft. */
#ifndef NONET_TEXT_FORMATS_FORMATS_H
#define NONET_TEXT_FORMATS_FORMATS_H

#include "text/drafts/word.h"
#include "text/syntax/tree.h"

/* ---- A JSON object or an XML element ------------------------------------------------------- */

/* Appends its puzzles or faults to `drafts`, or returns false if it is in no named format. */
bool nonet_read_named(const node *object, nonet_buffer *drafts);

/* Notes as LibreSudoku has them, which are also found beside a puzzle in other records. */
bool nonet_read_triples(span text, nonet_candidates *notes);

/* ---- A puzzle over many lines -------------------------------------------------------------- */

bool nonet_starts_block(span line);

/* `lines` begin with such a line, and each has its break. Returns how many of their bytes were read
 * into `out`; 0 if they are not in the format; or, unless `is_final`, -1 to ask for another line.
 */
int nonet_read_block(span lines, bool is_final, draft *out);

/* ---- A puzzle on one line ------------------------------------------------------------------ */

/* Each returns false, and leaves `out` alone, unless the line is in its format. */
typedef bool line_format(span line, draft *out);
line_format nonet_read_own_line;     /* any size and rules */
line_format nonet_read_plain_size;   /* last, since a code of any other may have such a length */
line_format nonet_read_known_format; /* tries all of those in the table */

/* Such as "4x4 diagonals", which is not in the table because it may be a title. */
line_format nonet_read_size_and_names;

line_format nonet_read_numbers; /* one for each cell of another size */
line_format nonet_read_hodoku, nonet_read_link, nonet_read_opensudoku, nonet_read_solo,
    nonet_read_sudokuwiki, nonet_name_unread;

/* ---- The value of a link's parameter ------------------------------------------------------- */

/* `rest` is what follows the value in the link. */
typedef bool link_format(span value, span rest, draft *out);
link_format nonet_read_exchange_value, nonet_read_nonet_value, nonet_read_sudokuwiki_value;

/* Reads a value of 81 cells, which may have the full stop of a sentence after it. */
void nonet_read_link_word(span value, span rest, draft *out);
bool nonet_name_unread_link(span link, draft *out);

/* ---- Text that is known to be no grid ------------------------------------------------------ */

/* GNOME Sudoku's, which looks like a comment. */
bool nonet_is_share_code(span line);

#endif
