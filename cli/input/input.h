/* The records of a command's inputs, one input after another. */
#ifndef NONET_CLI_INPUT_H
#define NONET_CLI_INPUT_H

#include "input/plain_run.h"

#include <nonet.h>

typedef struct input input;

typedef enum {
    INPUT_RECORD,  /* a puzzle, or a record with a fault */
    INPUT_FAILURE, /* this input cannot be read, or holds no puzzle; the next may do better */
    INPUT_PAUSE,   /* nothing has arrived by the deadline, or another input is about to start */
    INPUT_END,
} input_event;

/* `names` are files, "-" or typed puzzles; none means standard input. */
input *input_open(char **names, int count);
void input_close(input *in);

/* These go to each input's reader. Call them before the first record. `field` may be NULL. */
void input_keep(input *in, unsigned what);
void input_choose_answer(input *in, const char *field);

/* Waits for a record until seconds_now() passes `deadline`. With INPUT_WAIT it never pauses. */
#define INPUT_WAIT 0.0
input_event input_next(input *in, double deadline, const nonet_record **record);

/* Takes up to `most` plain lines that have arrived and come next, and returns how many. They lie
 * at `*start` until the next call, and `*line` is the number of the first. */
size_t input_plain_lines(input *in, size_t most, const char **start, uint64_t *line);

/* Lends the rest of a regular file or a pipe to a run of plain lines, the first of which is
 * `*line`. NULL if the input does not stand at such a place. Read nothing else before
 * input_end_run, which returns the number of lines in the run. */
plain_run *input_start_run(input *in, uint64_t *line);
uint64_t input_end_run(input *in, plain_run *run);

/* The current input as messages name it, with its page or sheet. The string outlives `in`. */
const char *input_name(const input *in);

/* The cause of the last INPUT_FAILURE. */
const char *input_failure(const input *in);

/* Whether a record's fault has refused the rest of some input. */
bool input_was_cut_short(const input *in);

/* How much of all the inputs has been read, with so many lines of a run that has not ended; or 0
 * when their size is not known. */
double input_fraction(const input *in, uint64_t run_lines);

#endif
