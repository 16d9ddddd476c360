#include "decoders/companion.h"

#include "system/machine.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static _Atomic double deadline; /* 0 for none */

/* A library cannot be interrupted, so this thread ends the program. `nonet` hangs up as it goes. */
static void *watch(void *unused) {
    (void)unused;
    while (poll(&(struct pollfd){.fd = STDOUT_FILENO}, 1, 1000) <= 0) {
        double limit = deadline;
        if (limit > 0 && seconds_now() > limit) {
            give_up("it was not decoded in %d seconds", MOST_SECONDS);
        }
    }
    _exit(1);
}

void start_companion(void) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, watch, NULL) != 0) {
        give_up("out of memory");
    }
}

void start_clock(void) {
    deadline = seconds_now() + MOST_SECONDS;
}

size_t read_some(void *bytes, size_t room) {
    static int source = STDOUT_FILENO;
    for (;;) {
        ssize_t size = read(source, bytes, room);
        if (size > 0 || (size == 0 && source == STDIN_FILENO)) {
            return (size_t)size;
        }
        if (size == 0) {
            source = STDIN_FILENO;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = source, .events = POLLIN}, 1, -1);
        } else if (errno != EINTR) {
            give_up("%s", strerror(errno));
        }
    }
}

uint8_t *read_whole_file(size_t *size) {
    const size_t most = (size_t)MOST_MEGABYTES * 1000000;
    struct stat file;
    if (fstat(STDIN_FILENO, &file) == 0 && file.st_size > (off_t)most) {
        return NULL;
    }
    uint8_t *bytes = NULL;
    *size = 0;
    for (size_t room = 0, got = 1; got > 0; *size += got) {
        if (*size > most) {
            free(bytes);
            return NULL;
        }
        if (*size == room) {
            room = room < most / 2 ? 2 * room + (1 << 20) : most + 1;
            uint8_t *larger = realloc(bytes, room);
            if (!larger) {
                give_up("out of memory");
            }
            bytes = larger;
        }
        got = read_some(bytes + *size, room - *size);
    }
    return bytes;
}

void send_frame(frame_kind kind, const void *bytes, size_t size, double fraction) {
    deadline = 0;
    frame header = {.kind = kind, .size = (uint32_t)size, .fraction = fraction};
    flockfile(stdout);
    fwrite(&header, sizeof header, 1, stdout);
    fwrite(bytes, 1, size, stdout);
    /* After the last frame, freeing and unloading would only keep the command waiting. */
    if (fflush(stdout) != 0 || kind <= FRAME_FAILURE) {
        _exit(0);
    }
    funlockfile(stdout);
}

void give_up(const char *format, ...) {
    char cause[500];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    send_frame(FRAME_FAILURE, cause, strlen(cause), 0);
    abort();
}

void finish(void) {
    send_frame(FRAME_END, "", 0, 0);
    abort();
}

const nonet_scan *scan_grids(const nonet_picture *picture) {
    static nonet_scan scans[NONET_MAX_GRIDS];
    if (nonet_scan_grids(picture, NULL, scans, NONET_MAX_GRIDS) != NONET_OK) {
        give_up("out of memory");
    }
    return scans;
}

void send_scans(const nonet_scan *scans, double fraction) {
    for (int i = 0; i < scans->count; i++) {
        send_frame(FRAME_SCAN, &scans[i], sizeof *scans, fraction);
    }
}
