#include "system/relay.h"

#include "system/report.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#ifdef F_SETPIPE_SZ
void widen_pipe(int file) {
    enum { WIDE_PIPE = 1 << 20 };
    if (fcntl(file, F_GETPIPE_SZ) < WIDE_PIPE) {
        fcntl(file, F_SETPIPE_SZ, WIDE_PIPE);
    }
}

size_t relay_take(relay *self, int file, size_t size) {
    if (!self->is_tried) {
        self->is_tried = true;
        self->is_open = pipe2(self->ends, O_CLOEXEC) == 0;
        if (self->is_open) {
            widen_pipe(self->ends[1]);
        }
    }
    ssize_t moved =
        self->is_open ? splice(file, NULL, self->ends[1], NULL, size, SPLICE_F_NONBLOCK) : 0;
    self->held += moved > 0 ? (size_t)moved : 0;
    return moved > 0 ? (size_t)moved : 0;
}
#else
void widen_pipe(int file) {
    (void)file;
}

size_t relay_take(relay *self, int file, size_t size) {
    (void)self, (void)file, (void)size;
    return 0;
}
#endif

void relay_give(relay *self, char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t got = read(self->ends[0], bytes + done, size - done);
        if (got <= 0 && errno != EINTR) {
            fail("cannot read: %s", strerror(errno));
        }
        done += got > 0 ? (size_t)got : 0;
    }
    self->held -= size;
}

void relay_close(relay *self) {
    if (self->is_open) {
        close(self->ends[0]);
        close(self->ends[1]);
    }
}
