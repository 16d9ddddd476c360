/* Puts every record of a command's inputs to one of the library's verbs, through the pipeline. */
#ifndef NONET_CLI_ANSWER_H
#define NONET_CLI_ANSWER_H

#include "pipeline/question.h"

typedef struct {
    const char *verb; /* NULL for the command's name */
    result_forms forms;
    void *settings;
    size_t smallest_chunk, largest_chunk; /* 0 for the defaults, which suit slow answers */
    bool reads_proposals;
    const char *proposal_field; /* NULL to leave the choice to the reader */
    bool numbers_puzzles;       /* the verb is told how many records came before, as "start" */

    /* Optional: a short cut for plain lines. It answers them from the first on, up to one that
     * needs a message or a status beside its answer, and returns how many. */
    size_t (*answer_lines)(const question *asked, nonet_batch *batch, const char *lines,
                           size_t count, const nonet_stop *stop);

    /* Optional. With one, puzzles are answered one at a time and in order, though they are still
     * prepared side by side. */
    nonet_set *shared_set;

    /* Each is optional. The first takes the place of add_result for the last result of a record,
     * and the second gets those before. */
    result_writer *answer, *listen;
} job;

/* Opens the output, runs the job, and closes the output. Returns the exit status. */
int answer_all(const job *work, const arguments *parsed);

/* Runs a job that only gathers from its inputs. Returns whether they were all read to their ends,
 * and raises `status` as answer_all would. */
bool gather_all(const job *work, const arguments *parsed, exit_status *status);

#endif
