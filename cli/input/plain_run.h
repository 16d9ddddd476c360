/* A run of plain lines in a regular file or a pipe, which threads read side by side.
 *
 * Threads claim stretches of the input in order, on the guess that every line is plain. The first
 * line that is not ends the run: stretches beyond it count as empty, and the reader goes on from
 * there. Only plain_run_read may be called by several threads at once. */
#ifndef NONET_CLI_PLAIN_RUN_H
#define NONET_CLI_PLAIN_RUN_H

#include "system/relay.h"

#include <nonet.h>

/* A producer that is merely slower than we are should still fill a batch. So each wait for a pipe
 * is this long, until a chunk has been gathering for so long in all. */
enum { GRACE_MILLISECONDS = 2 };
#define GATHERING_SECONDS 0.02

typedef struct plain_run plain_run;

typedef struct {
    plain_run *run;
    uint64_t first; /* counted in lines from the start of the run */
    size_t count;

    /* From a pipe: its bytes from `relayed_at` on are in the relay, as many as that holds. */
    relay *through;
    size_t relayed_at, size;
} stretch;

/* `start` is the offset in the file of the run's first line. */
plain_run *plain_run_start(int file, uint64_t start);

/* `head` is the start of the run, which has been read already; it stays until the first claim. */
plain_run *plain_run_start_pipe(int file, const char *head, size_t head_size);

/* Claims up to `wanted` lines, or none once the run is over. A stretch with lines must be read,
 * with the same `lines`. A pipe's run is over as soon as the pipe runs dry. */
stretch plain_run_claim(plain_run *run, size_t wanted, char *lines, relay *through);

/* Returns how many of the stretch's lines belong to the run, which are now in `lines`. */
size_t plain_run_read(stretch claimed, char *lines);

/* Waits for the stretches that are being read, frees the run, and returns its number of lines. What
 * it took from a pipe beyond those lines and its head is added to `rest`. */
uint64_t plain_run_end(plain_run *run, nonet_buffer *rest);

#endif
