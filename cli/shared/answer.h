/* Answers every puzzle of a command's inputs through the pipeline. Inputs and records that cannot
 * be read are reported here, so a command sees only puzzles. */
#ifndef NONET_CLI_ANSWER_H
#define NONET_CLI_ANSWER_H

#include "shared/options.h"
#include "shared/pipeline.h"
#include "shared/records.h"

/* One puzzle to answer, and where to. */
typedef struct {
    const nonet_record *record;
    const nonet_subject *subject; /* the record, as nonet_json_* take it */
    size_t index;                 /* in its puzzle_batch */
    const char *source;           /* the name of its input */

    const arguments *arguments;
    const void *settings; /* the job's */
    void *workspace;      /* this thread's */
    reply *reply;
    nonet_buffer *out; /* the reply's text */
} question;

typedef struct {
    const void *settings;
    const char *csv_header;               /* without its newline */
    size_t smallest_chunk, largest_chunk; /* 0 for the defaults, which suit slow answers */

    /* Optional. NULL from create_workspace means that memory ran out. */
    void *(*create_workspace)(const void *settings);
    void (*free_workspace)(void *workspace);
    /* Optional: sees each batch before its puzzles are answered. */
    void (*prepare)(const puzzle_batch *batch, void *workspace, const void *settings);
    void (*answer)(const question *asked);
} job;

/* Opens the output, runs the job, and closes the output. Returns the exit status. */
int answer_all(const job *work, const arguments *parsed);

/* Adds a message that starts with the puzzle's file and line. */
void note_puzzle(const question *asked, const char *format, ...) PRINTF_LIKE(2);

/* If the puzzle's givens clash, adds a message that names the first two. */
void note_clash(const question *asked);

/* Adds the message and sets the exit status that a call's result deserves, if any. */
void report_status(const question *asked, nonet_status status);

#endif
