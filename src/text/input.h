/* A reader's way through its input: bytes become lines, which the parser takes in pieces. */
#ifndef NONET_TEXT_INPUT_H
#define NONET_TEXT_INPUT_H

#include "text/parser.h"
#include "text/records/record.h"

struct nonet_reader {
    span bytes;     /* lent by the caller */
    bool is_idle;   /* nothing is pending in the parser or in the decoder */
    bool was_usual; /* the last line was, so nothing can be pending */
    bool finished, done, gave_up, has_no_memory;
    record_view view;

    char head[HEAD_SIZE];
    int head_size;
    span unread_head; /* NULL until the head is complete */

    line_mode mode;
    span unread; /* of the decoded line, or of this piece of it */
    bool has_piece;
    int skipped_pieces;

    /* A row of a table goes on over the line breaks in its quoted fields. */
    int joined_lines;
    int last_break; /* in the decoded line */
    span deferred;  /* a line that turned out not to belong to the row above */

    parser parser;
    decoder decoder;
};

typedef enum { GOT_DRAFT, GOT_USUAL_LINE, GOT_NOTHING } progress;

/* Reads until there is a draft for `next`, the givens of a usual line are in the reader's record,
 * or the bytes run out. */
progress nonet_read_on(nonet_reader *self, draft **next);

#endif
