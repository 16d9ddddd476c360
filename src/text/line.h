/* Finds a whole puzzle in one line, among ids, ratings, solutions and remarks. */
#ifndef NONET_TEXT_LINE_H
#define NONET_TEXT_LINE_H

#include "text/row.h"

/* The header of a table, if it names the column of the puzzles. */
typedef struct header {
    char delimiter; /* 0 until there is one */
    int column, columns;
    bool is_proven; /* a puzzle has been found in that column */
} header;

typedef enum { FOUND_NOTHING, FOUND_ONE, FOUND_SEVERAL } line_result;

/* The commonest lines, quickly: a short id, 81 digits and dots, a solution, a short trailer. */
bool nonet_read_usual_line(span line, header *table, nonet_grid *givens);

/* Finds a puzzle written as one word or link, or a fault in something that nearly is one. */
line_result nonet_read_words(span line, finding *out);

/* The same, for a puzzle in any form that fits a line. With FOUND_NOTHING, `cells` and `kind` say
 * what else the line is. */
line_result nonet_read_line(span line, finding *out, row *cells, line_kind *kind);

/* Reads the puzzle's column, if the line belongs to the table. */
bool nonet_read_table_row(span line, header *table, finding *out);
void nonet_note_header(span line, header *table);

/* Reads a word of cells, or says why it is not a puzzle. */
void nonet_read_word(span word, finding *out);

/* Share links, and the games of Solo and OpenSudoku. False if the line has none. */
bool nonet_read_link(span line, finding *out);
void nonet_read_link_progress(span version, span code, finding *out);
bool nonet_read_solo(span line, finding *out);
bool nonet_read_saved_game(span line, finding *out);

#endif
