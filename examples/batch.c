/* Solves every puzzle on standard input, in any format, a few thousand at a time. */
#include <nonet.h>

#include <inttypes.h>
#include <stdio.h>

enum { BATCH_SIZE = 4096 };

static nonet_grid puzzles[BATCH_SIZE];
static size_t waiting;

static void solve_waiting(nonet_batch *batch) {
    static nonet_grid solutions[BATCH_SIZE];
    static uint8_t verdicts[BATCH_SIZE];
    nonet_batch_solve(batch, puzzles, waiting, NULL, solutions, verdicts);
    for (size_t i = 0; i < waiting; i++) {
        char line[NONET_CELLS + 1] = {0};
        if (verdicts[i] == NONET_UNIQUE) {
            nonet_write_line(&solutions[i], line);
        }
        puts(verdicts[i] == NONET_UNIQUE ? line : nonet_status_name(verdicts[i]));
    }
    waiting = 0;
}

static void take_records(nonet_reader *reader, nonet_batch *batch) {
    for (const nonet_record *record; (record = nonet_reader_next(reader));) {
        if (record->fault) {
            fprintf(stderr, "line %" PRIu64 ": %s\n", record->line, record->fault);
            continue;
        }
        puzzles[waiting++] = record->givens;
        if (waiting == BATCH_SIZE) {
            solve_waiting(batch);
        }
    }
}

int main(void) {
    nonet_reader *reader = nonet_reader_create();
    nonet_batch *batch = nonet_batch_create(NONET_KERNEL_BEST);
    bool ready = reader && batch;
    if (ready) {
        char bytes[1 << 16];
        for (size_t size; (size = fread(bytes, 1, sizeof bytes, stdin)) > 0;) {
            nonet_reader_feed(reader, bytes, size);
            take_records(reader, batch);
        }
        nonet_reader_finish(reader);
        take_records(reader, batch);
        solve_waiting(batch);
    }
    nonet_batch_free(batch);
    nonet_reader_free(reader);
    return ready ? 0 : 2;
}
