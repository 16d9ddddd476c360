/* Answers every puzzle of a command's inputs through the pipeline. Inputs and records that cannot
 * be read are reported here, so a command sees only puzzles. */
#ifndef NONET_CLI_ANSWER_H
#define NONET_CLI_ANSWER_H

#include "input/records.h"
#include "pipeline/question.h"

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

#endif
