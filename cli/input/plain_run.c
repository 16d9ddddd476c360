#include "input/plain_run.h"

#include "system/report.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINES_AT_ONCE = 512 }; /* few enough to be parsed from the cache */

struct plain_run {
    int file;
    uint64_t start;
    uint64_t room, claimed; /* in lines */

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t advanced;
    uint64_t settled; /* the stretches up to this line have been read */
    uint64_t plain;   /* the run's lines so far; once fewer than `settled`, all of them */
};

plain_run *plain_run_start(int file, uint64_t start) {
    struct stat status;
    uint64_t size = fstat(file, &status) == 0 ? (uint64_t)status.st_size : 0;
    plain_run *run = allocated(malloc(sizeof *run));
    *run = (plain_run){.file = file,
                       .start = start,
                       .room = size > start ? (size - start) / NONET_PLAIN_LINE_SIZE : 0,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .advanced = PTHREAD_COND_INITIALIZER};
    return run;
}

stretch plain_run_claim(plain_run *run, size_t wanted) {
    pthread_mutex_lock(&run->lock);
    uint64_t left = run->plain < run->settled ? 0 : run->room - run->claimed;
    pthread_mutex_unlock(&run->lock);
    stretch next = {.run = run, .first = run->claimed, .count = left < wanted ? left : wanted};
    run->claimed += next.count;
    return next;
}

/* A read that fails ends the run too. The reader then meets the failure, and reports it. */
static size_t read_while_plain(stretch claimed, char *lines) {
    const plain_run *run = claimed.run;
    size_t count = 0;
    for (bool is_plain = true; is_plain && count < claimed.count;) {
        size_t left = claimed.count - count;
        size_t wanted = left < LINES_AT_ONCE ? left : LINES_AT_ONCE;
        char *bytes = lines + count * NONET_PLAIN_LINE_SIZE;
        uint64_t offset = run->start + (claimed.first + count) * NONET_PLAIN_LINE_SIZE;
        ssize_t size = pread(run->file, bytes, wanted * NONET_PLAIN_LINE_SIZE, (off_t)offset);
        size_t found = nonet_read_plain_lines(bytes, size > 0 ? (size_t)size : 0, NULL, wanted);
        count += found;
        is_plain = found == wanted;
    }
    return count;
}

static void lock_when_settled(plain_run *run, uint64_t lines) {
    pthread_mutex_lock(&run->lock);
    while (run->settled < lines) {
        pthread_cond_wait(&run->advanced, &run->lock);
    }
}

size_t plain_run_read(stretch claimed, char *lines) {
    plain_run *run = claimed.run;
    size_t found = read_while_plain(claimed, lines);
    lock_when_settled(run, claimed.first);
    size_t count = run->plain == claimed.first ? found : 0;
    run->plain += count;
    run->settled += claimed.count;
    pthread_cond_broadcast(&run->advanced);
    pthread_mutex_unlock(&run->lock);
    return count;
}

uint64_t plain_run_end(plain_run *run) {
    lock_when_settled(run, run->claimed);
    uint64_t lines = run->plain;
    pthread_mutex_unlock(&run->lock);
    pthread_cond_destroy(&run->advanced);
    pthread_mutex_destroy(&run->lock);
    free(run);
    return lines;
}
