/* What a command is given for each puzzle, and what it can say about it. */
#ifndef NONET_CLI_QUESTION_H
#define NONET_CLI_QUESTION_H

#include "options/options.h"
#include "pipeline/keep.h"
#include "pipeline/pipeline.h"

/* One puzzle to answer, and where to. */
typedef struct {
    const nonet_record *record;
    const nonet_subject *subject; /* the record, as nonet_json_* take it */
    size_t index;                 /* in its puzzle_batch */
    uint64_t first_number;        /* of that batch, among all the records */
    const char *source;           /* the name of its input */

    const arguments *arguments;
    const void *settings; /* the job's */
    void *workspace;      /* this thread's */
    field_keeper *keeper; /* NULL without --keep */
    reply *reply;
    nonet_buffer *out; /* the reply's text */
} question;

/* With --keep, starts a row with the subject's fields. In JSON, nonet_json_* write them. */
void add_kept_fields(const question *asked);

/* Adds a message that starts with the puzzle's file and line. */
void note_puzzle(const question *asked, const char *format, ...) PRINTF_LIKE(2);

/* If the puzzle's givens clash, adds a message that names the first two. */
void note_clash(const question *asked);

/* Adds the message and sets the exit status that a call's result deserves, if any. */
void report_status(const question *asked, nonet_status status);

/* For commands that use only the givens: warns if the record's eliminations change the verdict. */
void note_ignored_eliminations(const question *asked);

/* The position that a readable record holds. */
nonet_position position_of(const nonet_record *record);

/* Whether its pencil marks are part of the puzzle, which the givens alone do not stand for. */
bool needs_marks(const nonet_record *record);

#endif
