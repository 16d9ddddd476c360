#include "input/picture.h"

#include "system/installed.h"
#include "system/report.h"
#include "system/text.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static const char NOT_BUILT[] =
    "reading a picture needs nonet-picture, which was not built: "
    "install pkgconf, libgdk-pixbuf-2.0-dev and libexif-dev, and build again";

/* Returns 0 or an error number. The companion reads and writes `end`. */
static int start_companion(char *path, int end, pid_t *child) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error) {
        return error;
    }
    error = posix_spawn_file_actions_adddup2(&actions, end, STDIN_FILENO);
    error = error ? error : posix_spawn_file_actions_adddup2(&actions, end, STDOUT_FILENO);
    error =
        error ? error : posix_spawn(child, path, &actions, NULL, (char *[]){path, NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* False once the companion has stopped listening, as it does when it refuses a file. */
static bool send_all(int companion, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t sent = send(companion, bytes, size, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return false;
        }
        bytes += sent > 0 ? sent : 0;
        size -= sent > 0 ? sent : 0;
    }
    return true;
}

/* Returns 0, or the error number of a failed read. */
static int send_file(int companion, int file, const void *head, size_t head_size) {
    char bytes[1 << 16];
    for (bool listens = send_all(companion, head, head_size); listens;) {
        ssize_t size = read(file, bytes, sizeof bytes);
        if (size < 0 && errno != EINTR) {
            return errno;
        }
        listens = size < 0 || (size > 0 && send_all(companion, bytes, size));
    }
    return 0;
}

static bool receive(int companion, nonet_scan *scans, int count) {
    for (size_t filled = 0, wanted = count * sizeof *scans; filled < wanted;) {
        ssize_t size = recv(companion, (char *)scans + filled, wanted - filled, 0);
        if (size == 0 || (size < 0 && errno != EINTR)) {
            return false;
        }
        filled += size > 0 ? size : 0;
    }
    return true;
}

/* Returns NULL, or why there is no reading. */
static const char *ask_companion(char *path, int file, const void *head, size_t head_size,
                                 nonet_scan *scans) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return strerror(errno);
    }
    pid_t child = 0;
    int error = start_companion(path, ends[1], &child);
    close(ends[1]);
    if (error) {
        close(ends[0]);
        return strerror(error);
    }
    error = send_file(ends[0], file, head, head_size);
    shutdown(ends[0], SHUT_WR);
    bool answered = receive(ends[0], scans, 1) && scans->count <= NONET_MAX_GRIDS &&
                    receive(ends[0], scans + 1, scan_count(scans) - 1);
    close(ends[0]);
    waitpid(child, NULL, 0);
    if (error) {
        return strerror(error);
    }
    return answered ? NULL : "nonet-picture ended without reading the picture";
}

nonet_scan *failed_picture(const char *cause) {
    nonet_scan *scan = allocated(calloc(1, sizeof *scan));
    snprintf(scan->message, sizeof scan->message, "%s", cause);
    return scan;
}

nonet_scan *read_picture(int file, const void *head, size_t head_size) {
    nonet_scan *scans = allocated(calloc(NONET_MAX_GRIDS, sizeof *scans));
    char *path = find_companion("nonet-picture");
    const char *failure = path ? ask_companion(path, file, head, head_size, scans) : NOT_BUILT;
    free(path);
    if (failure) {
        free(scans);
        return failed_picture(failure);
    }
    return scans;
}

void say_doubts(const char *name, const nonet_scan *scan) {
    char place[32] = "";
    if (scan->count > 1) {
        snprintf(place, sizeof place, ": grid %d", scan->number);
    }
    if (scan->marking && !scan->refusal) {
        say("%s%s: %s", name, place, scan->message);
    }
    nonet_buffer list = {0};
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        int digit = scan->position.givens.cells[cell] + scan->position.entries.cells[cell];
        if (scan->doubtful[cell]) {
            text_printf(&list, "%s%s (%s)", list.size ? ", " : "", nonet_cell_name(cell),
                        digit ? (char[]){(char)('0' + digit), '\0'} : "empty");
        }
    }
    if (list.size) {
        say("%s%s: doubtful, so compare with the picture: %.*s", name, place, (int)list.size,
            list.bytes);
    }
    nonet_buffer_free(&list);
}
