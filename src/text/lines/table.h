/* CSV and TSV under a header that says what the columns are. */
#ifndef NONET_TEXT_LINES_TABLE_H
#define NONET_TEXT_LINES_TABLE_H

#include "text/lines/line.h"

enum { MOST_KNOWN_COLUMNS = 8 };

typedef struct parser parser;

typedef struct table {
    char delimiter; /* 0 until there is a header */
    int columns;
    int puzzle_column; /* -1 unless the header names it */
    bool is_proven;    /* a puzzle has been found in that column */

    /* The columns that give a state of play, or may mark a variant. */
    int known_count;
    bool has_variant_column;
    struct {
        int column;
        key key;
    } known[MOST_KNOWN_COLUMNS];
} table;

void nonet_note_header(table *self, key_cache *keys, span line);

/* Whether a quoted field of the table runs on into the next line. */
bool nonet_has_open_field(const table *self, span line);

/* Whether the line has the table's columns, and something as long as a puzzle. */
bool nonet_is_whole_row(const table *self, span line);

/* Reads the puzzle's column, if the line belongs to the table. */
bool nonet_read_table_row(parser *from, span line, draft *out);

/* Gives a row's puzzle what its other columns say of it. */
void nonet_apply_columns(const table *self, span line, draft *puzzle);

#endif
