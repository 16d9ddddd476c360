/* Work shared among threads, with the results written in order.
 *
 * Each thread takes a chunk of the work (one thread at a time), does it into a reply, and takes
 * another. Replies queue in the order taken, and whoever finishes the oldest writes it. For a file
 * of -o, only its place is settled in turn, and the writing is done after that. */
#ifndef NONET_CLI_PIPELINE_H
#define NONET_CLI_PIPELINE_H

#include "system/report.h"
#include "system/text.h"

#include <stdbool.h>

/* The results of one chunk. */
typedef struct reply reply;

/* What a chunk holds, as `take` found it. */
typedef struct {
    uint64_t first; /* of a range */
    size_t puzzles;
    double fraction; /* of all the work, up to the end of this chunk; 0 if not known */
    bool is_last;
} chunk;

typedef struct {
    void *context;
    /* Chunks grow or shrink between these sizes, to take about this long each. */
    size_t smallest_chunk, largest_chunk;
    double chunk_seconds; /* 0 for a fiftieth */
    /* A worker is a thread's own state, which holds the chunk that it took last. Without the
     * first two, it is the context. */
    void *(*create_worker)(void *context);
    void (*free_worker)(void *worker);
    chunk (*take)(void *worker, size_t puzzles);
    uint64_t range; /* without `take`, the work is the numbers from 0 up to this */
    void (*work)(void *worker, reply *to);
} pipeline_plan;

/* Writes to the open output, and returns the highest status of any reply. With `threads` 0 there is
 * one on each core. */
exit_status run_pipeline(const pipeline_plan *plan, int threads);

nonet_buffer *reply_text(reply *to);
chunk reply_chunk(const reply *to);

/* A message that is said in the reply's turn, and counts toward MOST_NOTES. */
void reply_note(reply *to, const char *format, ...) PRINTF_LIKE(2);

void reply_status(reply *to, exit_status status);

/* Corrects the number of puzzles in the chunk, where `take` could only guess. */
void reply_puzzles(reply *to, size_t puzzles);

/* Ends the run after this reply: later ones are dropped. */
void reply_ends_run(reply *to);

/* Waits until every earlier reply is written. From then to the end of its work, this thread alone
 * may use what replies share. False if the run has been ended. */
bool reply_wait_for_turn(reply *to);

/* Bounds the memory of a long reply: once it is large, waits for its turn and writes what it has.
 * Call it between lines. Returns the seconds that this took. */
enum { REPLY_FLUSH_BYTES = 1 << 21 };
double reply_flush(reply *to);

#endif
