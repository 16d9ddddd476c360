/* Cuts a command's inputs into chunks for its threads. A chunk never spans two inputs. */
#ifndef NONET_CLI_CHUNKS_H
#define NONET_CLI_CHUNKS_H

#include "input/input.h"
#include "pipeline/keep.h"
#include "pipeline/pipeline.h"

/* Shared by the threads, under the pipeline's lock. */
typedef struct {
    input *input;
    kept_columns *columns; /* NULL without --keep */
    bool has_text;         /* records hold fields or proposed solutions, and so may be large */
    bool wants_lines;      /* a record that says no more than a plain line is best had as one */

    uint64_t records, puzzles;
    bool has_failed;
    bool expects_run;
    plain_run *run;    /* or NULL; its lines are not yet among `records` and `puzzles` */
    uint64_t run_line; /* the number of its first */
} chunk_source;

/* One thread's chunk: records in its request's queue, and then plain lines. */
typedef struct {
    nonet_request *request;
    size_t queued;
    char *lines; /* room for a whole chunk */
    size_t line_count;
    uint64_t first_line;
    stretch unread; /* lines for the thread to read outside the lock */
    relay through;

    const char *source;
    const char *failure; /* of the input, after these records */
    bool is_first;
    uint64_t first_number;
} input_chunk;

chunk take_input_chunk(chunk_source *from, input_chunk *into, size_t wanted);

/* Moves the lines to the queue, but for the first `done`, which are dropped. */
void queue_lines(input_chunk *taken, size_t done);

/* Closes the input, once no thread is reading. */
void close_chunk_source(chunk_source *from);

#endif
