/* Splits the line of a puzzle into the fields that its record carries. */
#ifndef NONET_TEXT_LINES_LINE_FIELDS_H
#define NONET_TEXT_LINES_LINE_FIELDS_H

#include "text/decoding/original.h"
#include "text/drafts/fields.h"

/* What a column's name says of its chance to hold a solution. */
typedef struct column_role {
    uint8_t role;
    bool names_solution;
} column_role;

/* The last line that may have been a table's header. */
typedef struct column_names {
    char delimiter;
    int count;
    bool is_used;      /* a row has had as many fields */
    nonet_buffer text; /* each terminated */
    bool has_solution_column;
    column_role roles[NONET_MAX_FIELDS + 1];
} column_names;

void nonet_note_column_names(column_names *names, const original *source, span line);

/* `puzzle` is the part of `line` that is not carried. */
void nonet_split_fields(column_names *names, const original *source, span line, span puzzle,
                        fields *out);

#endif
