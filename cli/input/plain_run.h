/* A run of plain lines in a regular file, which threads read side by side.
 *
 * Threads claim stretches of the file in order, on the guess that every line is plain. The first
 * line that is not ends the run: stretches beyond it count as empty, and the reader goes on from
 * there. Only plain_run_read may be called by several threads at once. */
#ifndef NONET_CLI_PLAIN_RUN_H
#define NONET_CLI_PLAIN_RUN_H

#include <nonet.h>

typedef struct plain_run plain_run;

typedef struct {
    plain_run *run;
    uint64_t first; /* counted in lines from the start of the run */
    size_t count;
} stretch;

/* `start` is the offset in the file of the run's first line. */
plain_run *plain_run_start(int file, uint64_t start);

/* Claims up to `wanted` lines, or none once the run is over. A stretch with lines must be read. */
stretch plain_run_claim(plain_run *run, size_t wanted);

/* Returns how many of the stretch's lines belong to the run, which are now in `lines`. */
size_t plain_run_read(stretch claimed, char *lines);

/* Waits for the stretches that are being read, frees the run, and returns its number of lines. */
uint64_t plain_run_end(plain_run *run);

#endif
