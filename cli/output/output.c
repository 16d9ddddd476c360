#include "output/output.h"

#include "output/replace.h"
#include "system/progress.h"
#include "system/relay.h"
#include "system/report.h"
#include "system/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    LARGEST_WRITE = 1 << 20, /* a chunk at once, yet a signal is noticed soon */
    USUAL_PIPE = 1 << 16,    /* bytes */
};

static struct {
    int file;
    const char *name;
    bool is_terminal;
    bool has_tried_widening;
    int64_t reserved; /* bytes of a temporary file; -1 for any other output */
} output = {.file = STDOUT_FILENO, .name = "standard output", .reserved = -1};

static bool is_standard(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

static bool is_same_file(const struct stat *status, int file) {
    struct stat other;
    return fstat(file, &other) == 0 && other.st_dev == status->st_dev &&
           other.st_ino == status->st_ino;
}

void output_open(const char *path) {
    catch_usual_signals();
    output.reserved = -1;
    if (!is_standard(path)) {
        output.name = path;
        struct stat earlier;
        bool exists = stat(path, &earlier) == 0;
        if (!exists && (errno != ENOENT || !*path)) {
            fail_to_write(output.name);
        }
        if (exists && is_same_file(&earlier, STDOUT_FILENO)) {
            output.file = STDOUT_FILENO;
        } else if (!exists || S_ISREG(earlier.st_mode)) {
            output.file = start_replacement(path, exists ? &earlier : NULL);
            output.reserved = 0;
        } else if ((output.file = open(path, O_WRONLY)) < 0) {
            fail_to_write(output.name);
        }
    }
    output.is_terminal = isatty(output.file);
}

/* Returns 0, or the cause of failure. After a signal it stops at the end of a line. */
static int write_all(const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        size_t piece = size - done < LARGEST_WRITE ? size - done : LARGEST_WRITE;
        if (signal_is_waiting()) {
            const char *line_end = memchr(bytes + done, '\n', size - done);
            if (done == 0 || bytes[done - 1] == '\n' || !line_end) {
                break;
            }
            piece = (size_t)(line_end + 1 - bytes) - done;
        }
        ssize_t written = write(output.file, bytes + done, piece);
        if (written >= 0) {
            done += (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = output.file, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

int64_t output_reserve(size_t size) {
    int64_t place = output.reserved;
    output.reserved += place < 0 ? 0 : (int64_t)size;
    return place;
}

/* A signal needs no holding here, since it takes the whole file away. */
void output_write_at(int64_t place, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written =
            pwrite(output.file, (const char *)bytes + done, size - done, place + (off_t)done);
        if (written < 0 && errno != EINTR) {
            fail_to_write(output.name);
        }
        done += written > 0 ? (size_t)written : 0;
    }
}

void output_write(const void *bytes, size_t size) {
    int64_t place = output_reserve(size);
    if (place >= 0) {
        output_write_at(place, bytes, size);
        return;
    }
    if (size > USUAL_PIPE && !output.has_tried_widening) {
        output.has_tried_widening = true;
        widen_pipe(output.file);
    }
    hold_signals();
    if (output.is_terminal) {
        progress_hide();
    }
    int cause = write_all(bytes, size);
    if (output.is_terminal) {
        progress_unhide();
    }
    release_signals();
    if (cause == EPIPE) {
        die_by(SIGPIPE);
    }
    if (cause) {
        errno = cause;
        fail_to_write(output.name);
    }
}

void output_text(nonet_buffer *lines) {
    output_write(lines->bytes, lines->size);
    lines->size = 0;
}

void output_commit(void) {
    /* Some file systems report a full disk only on closing. Standard output keeps its number. */
    if (close(output.file == STDOUT_FILENO ? dup(STDOUT_FILENO) : output.file) != 0) {
        fail_to_write(output.name);
    }
    if (output.reserved >= 0) {
        finish_replacement();
    }
}

void output_abandon(void) {
    drop_replacement();
}

bool output_goes_to(int file) {
    struct stat status;
    return fstat(file, &status) == 0 && S_ISREG(status.st_mode) &&
           is_same_file(&status, output.file);
}

bool output_is_terminal(const char *path) {
    return is_standard(path) && isatty(STDOUT_FILENO);
}

void print_and_exit(nonet_buffer *lines) {
    output_text(lines);
    nonet_buffer_free(lines);
    exit(STATUS_SUCCESS);
}
