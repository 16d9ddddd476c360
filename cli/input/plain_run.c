#include "input/plain_run.h"

#include "system/machine.h"
#include "system/report.h"
#include "system/text.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINES_AT_ONCE = 512 }; /* few enough to be parsed from the cache */

struct plain_run {
    int file;
    uint64_t start;
    uint64_t room, claimed; /* in lines */
    const char *head;       /* NULL for a regular file */
    size_t head_size;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t advanced;
    uint64_t settled;  /* the stretches up to this line have been read */
    uint64_t plain;    /* the run's lines so far; once fewer than `settled`, all of them */
    nonet_buffer rest; /* what a pipe has given after them */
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

plain_run *plain_run_start_pipe(int file, const char *head, size_t head_size) {
    plain_run *run = plain_run_start(file, 0);
    run->room = UINT64_MAX;
    run->head = head;
    run->head_size = head_size;
    widen_pipe(file);
    return run;
}

static size_t bytes_arrived(int file) {
    int size = 0;
    if (ioctl(file, FIONREAD, &size) == 0 && size == 0 &&
        poll(&(struct pollfd){.fd = file, .events = POLLIN}, 1, GRACE_MILLISECONDS) > 0) {
        ioctl(file, FIONREAD, &size);
    }
    return size > 0 ? (size_t)size : 0;
}

/* Takes whole lines' worth of what has arrived, and waits only briefly for more. */
static void take_from_pipe(const plain_run *run, stretch *next, char *lines) {
    size_t most = next->count * NONET_PLAIN_LINE_SIZE;
    next->relayed_at = next->size = next->first == 0 ? run->head_size : 0;
    if (next->size + NONET_PLAIN_LINE_SIZE > most) {
        next->count = 0;
        return;
    }
    memcpy(lines, run->head, next->size);
    double deadline = seconds_now() + GATHERING_SECONDS;
    for (bool is_relayed = true; is_relayed && next->size < most && seconds_now() < deadline;) {
        size_t end = next->size + bytes_arrived(run->file);
        end = end < most ? end - end % NONET_PLAIN_LINE_SIZE : most;
        if (end <= next->size) {
            break;
        }
        next->size += relay_take(next->through, run->file, end - next->size);
        is_relayed = next->size == end;
        /* What the relay has no room for is read at once. */
        while (next->size < end) {
            ssize_t got = read(run->file, lines + next->size, end - next->size);
            end = got > 0 || (got < 0 && errno == EINTR) ? end : next->size;
            next->size += got > 0 ? (size_t)got : 0;
        }
    }
    bool has_taken = next->size > next->relayed_at;
    next->count = has_taken ? (next->size + NONET_PLAIN_LINE_SIZE - 1) / NONET_PLAIN_LINE_SIZE : 0;
}

stretch plain_run_claim(plain_run *run, size_t wanted, char *lines, relay *through) {
    pthread_mutex_lock(&run->lock);
    uint64_t left = run->plain < run->settled ? 0 : run->room - run->claimed;
    pthread_mutex_unlock(&run->lock);
    stretch next = {run, run->claimed, left < wanted ? left : wanted, .through = through};
    if (run->head) {
        take_from_pipe(run, &next, lines);
    }
    run->claimed += next.count;
    return next;
}

/* Returns how many of the stretch's bytes are in `lines` once those up to `end` have been asked
 * for. A read that fails ends the run too. The reader then meets the failure, and reports it. */
static size_t fill(stretch *claimed, char *lines, size_t start, size_t end) {
    const plain_run *run = claimed->run;
    if (!run->head) {
        uint64_t offset = run->start + claimed->first * NONET_PLAIN_LINE_SIZE + start;
        ssize_t size = pread(run->file, lines + start, end - start, (off_t)offset);
        return start + (size > 0 ? (size_t)size : 0);
    }
    size_t size = end > claimed->relayed_at ? end - claimed->relayed_at : 0;
    size = size < claimed->through->held ? size : claimed->through->held;
    relay_give(claimed->through, lines + claimed->relayed_at, size);
    claimed->relayed_at += size;
    return end < claimed->size ? end : claimed->size;
}

static size_t read_while_plain(stretch claimed, char *lines) {
    size_t count = 0;
    for (bool is_plain = true; is_plain && count < claimed.count;) {
        size_t left = claimed.count - count;
        size_t wanted = left < LINES_AT_ONCE ? left : LINES_AT_ONCE;
        size_t start = count * NONET_PLAIN_LINE_SIZE;
        size_t end = fill(&claimed, lines, start, start + wanted * NONET_PLAIN_LINE_SIZE);
        size_t found = nonet_read_plain_lines(lines + start, end - start, NULL, wanted);
        count += found;
        is_plain = found == wanted;
    }
    if (claimed.run->head) {
        fill(&claimed, lines, 0, claimed.size);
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
    size_t used = count * NONET_PLAIN_LINE_SIZE;
    used = claimed.first == 0 && used < run->head_size ? run->head_size : used;
    if (used < claimed.size) {
        text_add_bytes(&run->rest, lines + used, claimed.size - used);
    }
    run->plain += count;
    run->settled += claimed.count;
    pthread_cond_broadcast(&run->advanced);
    pthread_mutex_unlock(&run->lock);
    return count;
}

uint64_t plain_run_end(plain_run *run, nonet_buffer *rest) {
    lock_when_settled(run, run->claimed);
    uint64_t lines = run->plain;
    pthread_mutex_unlock(&run->lock);
    if (run->rest.size > 0) {
        text_add_bytes(rest, run->rest.bytes, run->rest.size);
    }
    nonet_buffer_free(&run->rest);
    pthread_cond_destroy(&run->advanced);
    pthread_mutex_destroy(&run->lock);
    free(run);
    return lines;
}
