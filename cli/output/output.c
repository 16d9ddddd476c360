#include "output/output.h"

#include "system/progress.h"
#include "system/relay.h"
#include "system/report.h"
#include "system/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LARGEST_WRITE = 1 << 20, /* a chunk at once, yet a signal is noticed soon */
    MOST_LINKS = 40,
    USUAL_PIPE = 1 << 16, /* bytes */
};

static struct {
    int file;
    const char *name;
    bool is_terminal;
    bool has_tried_widening;
    bool is_copied; /* the draft could not be given the target's owner, so must not replace it */
    char target[PATH_MAX], draft[PATH_MAX];
    atomic_bool has_draft;
    int64_t draft_size; /* with all that is reserved; -1 for any other output */
} output = {.file = STDOUT_FILENO, .name = "standard output", .draft_size = -1};

typedef struct {
    dev_t device;
    ino_t inode;
} file_identity;

static nonet_buffer spared; /* of file_identity */

void output_must_spare(int file) {
    struct stat status;
    if (fstat(file, &status) == 0) {
        text_add_bytes(&spared, &(file_identity){status.st_dev, status.st_ino},
                       sizeof(file_identity));
    }
}

static bool is_spared(const char *path) {
    const file_identity *files = (const void *)spared.bytes;
    struct stat status;
    size_t count = stat(path, &status) == 0 ? spared.size / sizeof *files : 0;
    for (size_t i = 0; i < count; i++) {
        if (files[i].device == status.st_dev && files[i].inode == status.st_ino) {
            return true;
        }
    }
    return false;
}

void output_abandon(void) {
    if (atomic_exchange(&output.has_draft, false)) {
        unlink(output.draft);
    }
}

static _Noreturn void fail_to_write(void) {
    fail("%s: cannot write: %s", output.name, strerror(errno));
}

static bool is_standard(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

/* Of the part of a path up to and with its last slash. */
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path + 1) : 0;
}

/* Output goes through symbolic links, not over them. realpath would refuse a dangling one. */
static void find_target(const char *path) {
    char next[PATH_MAX];
    size_t kept = 0;
    ssize_t size = (ssize_t)strlen(path);
    for (int links = 0; size > 0; links++, path = next) {
        if (links > MOST_LINKS || kept + (size_t)size >= sizeof output.target) {
            errno = links > MOST_LINKS ? ELOOP : ENAMETOOLONG;
            fail_to_write();
        }
        snprintf(output.target + kept, sizeof output.target - kept, "%.*s", (int)size, path);
        size = readlink(output.target, next, sizeof next);
        kept = size > 0 && next[0] != '/' ? (size_t)folder_length(output.target) : 0;
    }
}

/* The draft lies beside the target, so that renaming it is atomic. */
static void open_draft(const char *path, const struct stat *earlier) {
    if (earlier && access(path, W_OK) != 0) {
        fail_to_write();
    }
    find_target(path);
    int folder = folder_length(output.target);
    snprintf(output.draft, sizeof output.draft, "%.*s.nonet-XXXXXX", folder, output.target);
    on_failure(output_abandon);
    catch_all_signals(output_abandon);
    hold_signals();
    output.file = mkstemp(output.draft);
    output.has_draft = output.file >= 0;
    release_signals();
    if (output.file < 0) {
        fail("%s: cannot write: no file can be made in the folder %.*s: %s", path,
             folder ? folder : 2, folder ? output.target : "./", strerror(errno));
    }
    output.draft_size = 0;
    output.is_copied = earlier && fchown(output.file, earlier->st_uid, earlier->st_gid) != 0;
    if (!output.is_copied) {
        mode_t mask = umask(0);
        umask(mask);
        fchmod(output.file, earlier ? earlier->st_mode & 0777 : 0666 & ~mask);
    }
}

static bool is_same_file(const struct stat *status, int file) {
    struct stat other;
    return fstat(file, &other) == 0 && other.st_dev == status->st_dev &&
           other.st_ino == status->st_ino;
}

void output_open(const char *path) {
    catch_usual_signals();
    output.draft_size = -1;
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
    int64_t place = output.draft_size;
    output.draft_size += place < 0 ? 0 : (int64_t)size;
    return place;
}

/* A signal needs no holding here, since it takes the whole file away. */
void output_write_at(int64_t place, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written =
            pwrite(output.file, (const char *)bytes + done, size - done, place + (off_t)done);
        if (written < 0 && errno != EINTR) {
            fail_to_write();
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
        fail_to_write();
    }
}

void output_text(nonet_buffer *lines) {
    output_write(lines->bytes, lines->size);
    lines->size = 0;
}

/* This is not atomic, so the draft outlives a copy that is cut off. */
static void copy_draft_to_target(void) {
    FILE *draft = fopen(output.draft, "rb");
    int file = draft ? open(output.target, O_WRONLY | O_TRUNC) : -1;
    FILE *target = file >= 0 ? fdopen(file, "wb") : NULL;
    if (!target) {
        fail_to_write();
    }
    output.has_draft = false;
    char bytes[1 << 16];
    while (!feof(draft) && !ferror(draft) && !ferror(target)) {
        fwrite(bytes, 1, fread(bytes, 1, sizeof bytes, draft), target);
    }
    if (ferror(draft) || ferror(target) || fclose(target) != 0) {
        fail("%s: cannot write: %s; the whole output is in %s", output.name, strerror(errno),
             output.draft);
    }
    fclose(draft);
    unlink(output.draft);
}

void output_commit(void) {
    if (output.has_draft && is_spared(output.target)) {
        fail("%s is left as it was, since a record of it could not be read; mend that, or write "
             "to another file",
             output.name);
    }
    /* Some file systems report a full disk only on closing. Standard output keeps its number. */
    if (close(output.file == STDOUT_FILENO ? dup(STDOUT_FILENO) : output.file) != 0) {
        fail_to_write();
    }
    hold_signals();
    if (output.has_draft && output.is_copied) {
        copy_draft_to_target();
    } else if (output.has_draft && rename(output.draft, output.target) != 0) {
        fail_to_write();
    }
    output.has_draft = false;
    release_signals();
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
