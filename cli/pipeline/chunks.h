/* Cuts a command's inputs into chunks for its threads. A chunk never spans two inputs. */
#ifndef NONET_CLI_CHUNKS_H
#define NONET_CLI_CHUNKS_H

#include "input/input.h"
#include "input/records.h"
#include "pipeline/keep.h"
#include "pipeline/pipeline.h"

/* Shared by the threads, under the pipeline's lock. */
typedef struct {
    input *input;
    kept_columns *columns; /* NULL without --keep */
    bool has_text;         /* records hold fields or solutions, and so may be large */

    uint64_t records, puzzles;
    bool has_failed;
    bool expects_run;
    plain_run *run;    /* or NULL; its lines are not yet among `records` and `puzzles` */
    uint64_t run_line; /* the number of its first */
} chunk_source;

/* One thread's chunk: records, or a stretch of plain lines that it reads outside the lock. */
typedef struct {
    record_list *records;
    stretch unread;
    uint64_t unread_line;
    const char *source;
    const char *failure; /* of the input, after these records */
    bool is_first;
    uint64_t first_number;
} input_chunk;

chunk take_input_chunk(chunk_source *from, input_chunk *into, size_t wanted);

/* Closes the input, once no thread is reading. */
void close_chunk_source(chunk_source *from);

#endif
