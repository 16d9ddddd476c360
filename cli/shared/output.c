#include "shared/output.h"

#include "shared/progress.h"
#include "shared/report.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LARGEST_WRITE = 1 << 18, /* so that a signal is noticed soon */
    SECONDS_TO_END_LINE = 2, /* then a reader that has stalled is given up on */
};

static struct {
    int file;
    const char *name;
    bool is_terminal;
    char target[PATH_MAX], draft[PATH_MAX];
    atomic_bool has_draft;
    atomic_bool busy; /* held while writing, and for good once a signal is ending the program */
    atomic_int signal;
} output = {.file = STDOUT_FILENO, .name = "standard output"};

void output_abandon(void) {
    if (atomic_exchange(&output.has_draft, false)) {
        unlink(output.draft);
    }
}

static void die_by(int number) {
    output_abandon();
    progress_wipe();
    signal(number, SIG_DFL);
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
}

/* In the middle of a write, leaves it to the writer to end its line and then the program. */
static void on_signal(int number) {
    int earlier = 0;
    if (!atomic_compare_exchange_strong(&output.signal, &earlier, number)) {
        die_by(earlier);
    } else if (!atomic_exchange(&output.busy, true)) {
        die_by(number);
    }
    alarm(SECONDS_TO_END_LINE);
}

static void catch_signals(void) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGPIPE};
    for (size_t i = 0; i < sizeof endings / sizeof endings[0]; i++) {
        struct sigaction before;
        sigaction(endings[i], NULL, &before);
        if (before.sa_handler != SIG_IGN) {
            sigaction(endings[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
        }
    }
    /* A limit on file size then shows as a failed write. */
    signal(SIGXFSZ, SIG_IGN);
}

static _Noreturn void fail_to_write(void) {
    fail("%s: cannot write: %s", output.name, strerror(errno));
}

static bool is_standard(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

/* The draft lies beside the target, so that renaming it is atomic. */
static void open_draft(const char *path, const struct stat *earlier) {
    /* Write through a symbolic link, not over it. */
    if (!realpath(path, output.target)) {
        snprintf(output.target, sizeof output.target, "%s", path);
    }
    const char *slash = strrchr(output.target, '/');
    int folder = slash ? (int)(slash - output.target + 1) : 0;
    snprintf(output.draft, sizeof output.draft, "%.*s.nonet-XXXXXX", folder, output.target);
    output.file = earlier && access(path, W_OK) != 0 ? -1 : mkstemp(output.draft);
    if (output.file < 0) {
        fail_to_write();
    }
    output.has_draft = true;
    mode_t mask = umask(0);
    umask(mask);
    fchmod(output.file, earlier ? earlier->st_mode & 0777 : 0666 & ~mask);
}

static bool is_same_file(const struct stat *status, int file) {
    struct stat other;
    return fstat(file, &other) == 0 && other.st_dev == status->st_dev &&
           other.st_ino == status->st_ino;
}

void output_open(const char *path) {
    on_failure(output_abandon);
    catch_signals();
    if (!is_standard(path)) {
        output.name = path;
        struct stat earlier;
        if (stat(path, &earlier) != 0) {
            if (errno != ENOENT || !*path) {
                fail_to_write();
            }
            open_draft(path, NULL);
        } else if (is_same_file(&earlier, STDOUT_FILENO)) {
            output.file = STDOUT_FILENO;
        } else if (S_ISREG(earlier.st_mode)) {
            open_draft(path, &earlier);
        } else if ((output.file = open(path, O_WRONLY)) < 0) {
            fail_to_write();
        }
    }
    output.is_terminal = isatty(output.file);
}

/* Returns 0, or the cause of failure. After a signal it stops at the end of a line. */
static int write_all(const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        size_t piece = size - done < LARGEST_WRITE ? size - done : LARGEST_WRITE;
        if (output.signal) {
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

void output_write(const void *bytes, size_t size) {
    while (atomic_exchange(&output.busy, true)) {
        pause();
    }
    if (output.is_terminal) {
        progress_step_aside();
    }
    int cause = write_all(bytes, size);
    if (output.is_terminal) {
        progress_step_back();
    }
    output.busy = false;
    if (output.signal || cause == EPIPE) {
        die_by(output.signal ? output.signal : SIGPIPE);
    }
    if (cause) {
        errno = cause;
        fail_to_write();
    }
}

void output_text(text *lines) {
    output_write(lines->bytes, lines->size);
    lines->size = 0;
}

void output_commit(void) {
    /* Some file systems report a full disk only on closing. */
    if (close(output.file) != 0 || (output.has_draft && rename(output.draft, output.target) != 0)) {
        fail_to_write();
    }
    output.has_draft = false;
}

bool output_goes_to(int file) {
    struct stat status;
    return fstat(file, &status) == 0 && S_ISREG(status.st_mode) &&
           is_same_file(&status, output.file);
}

bool output_is_terminal(const char *path) {
    return is_standard(path) && isatty(STDOUT_FILENO);
}

void print_and_exit(text *lines) {
    output_text(lines);
    text_free(lines);
    exit(STATUS_SUCCESS);
}
