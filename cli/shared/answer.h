/* Answers every puzzle of a command's inputs through the pipeline. Inputs and records that cannot
 * be read are reported here, so a command sees only puzzles. */
#ifndef NONET_CLI_ANSWER_H
#define NONET_CLI_ANSWER_H

#include "shared/options.h"
#include "shared/pipeline.h"

/* The puzzles of one share. An unreadable record has values out of range, which the library's
 * batch functions pass over. */
typedef struct {
    size_t count;
    const nonet_grid *givens;
    const nonet_candidates *candidates; /* for every record, if any has pencil marks; or NULL */
} puzzle_batch;

/* One puzzle to answer, and where to. */
typedef struct {
    const nonet_grid *givens;
    const nonet_candidates *candidates; /* NULL unless it has pencil marks */
    size_t index;                       /* in its puzzle_batch */
    const char *source;
    uint64_t line;

    const arguments *arguments;
    const void *settings; /* the job's */
    void *workspace;      /* this thread's */
    reply *reply;
    text *out; /* the reply's text */
} question;

typedef struct {
    const void *settings;
    const char *csv_header;               /* without its newline */
    size_t smallest_share, largest_share; /* 0 for the defaults, which suit slow answers */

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

#endif
