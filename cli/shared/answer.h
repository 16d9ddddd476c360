/* Answers every puzzle of a command's inputs through the pipeline. Inputs and records that cannot
 * be read are reported here, so a command sees only puzzles. */
#ifndef NONET_CLI_ANSWER_H
#define NONET_CLI_ANSWER_H

#include "shared/keep.h"
#include "shared/options.h"
#include "shared/pipeline.h"
#include "shared/records.h"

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

typedef struct {
    const void *settings;
    const char *csv_header;   /* without its newline */
    const char *json_members; /* those that are not CSV columns too, with commas between */
    const char *invalid_row;  /* optional: the CSV row of a record that cannot be read */
    size_t smallest_chunk, largest_chunk; /* 0 for the defaults, which suit slow answers */
    bool reads_solutions;
    bool reads_positions; /* otherwise `answer` sees only the givens of one */
    bool is_serial;       /* puzzles are answered one at a time and in order; batches are still
                             prepared side by side */
    bool adds_own_fields; /* `answer` calls add_kept_fields, since it may write several rows or none
                           */

    /* Optional. NULL from create_workspace means that memory ran out. */
    void *(*create_workspace)(const void *settings);
    void (*free_workspace)(void *workspace);
    /* Optional: sees each batch before its puzzles are answered. */
    void (*prepare)(const puzzle_batch *batch, void *workspace, const void *settings);
    void (*answer)(const question *asked);
    /* Optional: a short cut for a batch of bare puzzles. It answers those from `first` on that need
     * no record and no message, and returns the index of the first that it leaves to `answer`. */
    size_t (*answer_plain)(const void *workspace, size_t first, size_t end, nonet_buffer *out);
    /* Optional: a shorter one for plain lines. It answers them all, or none and returns false. */
    bool (*answer_lines)(void *workspace, const void *settings, const char *lines, size_t count,
                         nonet_buffer *out);
} job;

/* Opens the output, runs the job, and closes the output. Returns the exit status. */
int answer_all(const job *work, const arguments *parsed);

/* Runs a job that only gathers from its inputs, and writes nothing but messages. Returns whether
 * they were all read to their ends, and raises `status` as answer_all would. */
bool gather_all(const job *work, const arguments *parsed, exit_status *status);

/* With --keep, starts a row with the subject's fields. In JSON, nonet_json_* write them. */
void add_kept_fields(const question *asked);

/* Adds a message that starts with the puzzle's file and line. */
void note_puzzle(const question *asked, const char *format, ...) PRINTF_LIKE(2);

/* If the puzzle's givens clash, adds a message that names the first two. */
void note_clash(const question *asked);

/* Adds the message and sets the exit status that a call's result deserves, if any. */
void report_status(const question *asked, nonet_status status);

#endif
