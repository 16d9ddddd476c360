#include "input/decoder.h"

#include "system/installed.h"
#include "system/report.h"
#include "system/text.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct {
    const char *program, *if_missing;
} COMPANIONS[] = {
    [FILE_PICTURE] = {"nonet-picture",
                      "reading a picture needs nonet-picture, which was not built: install "
                      "pkgconf, libgdk-pixbuf-2.0-dev and libexif-dev, and build again"},
    [FILE_PDF] = {"nonet-pdf", "reading a PDF needs nonet-pdf, which was not built: install "
                               "pkgconf and libpoppler-glib-dev, and build again"},
    [FILE_WORKBOOK] = {"nonet-workbook",
                       "reading a workbook needs nonet-workbook and Python: install "
                       "python3-openpyxl and python3-odf. Unpack any other zip file first"},
    [FILE_GZIP] = {"nonet-gzip", "reading gzip needs nonet-gzip, which was not built: install "
                                 "zlib1g-dev and build again, or pipe the file through zcat"},
};

static bool starts_with(const char *head, size_t size, const char *sign) {
    return size >= strlen(sign) && memcmp(head, sign, strlen(sign)) == 0;
}

file_kind kind_of_file(const char *head, size_t size) {
    if (starts_with(head, size, "\x1F\x8B")) {
        return FILE_GZIP;
    }
    if (starts_with(head, size, "%PDF-")) {
        return FILE_PDF;
    }
    if (starts_with(head, size, "PK\3\4")) {
        return FILE_WORKBOOK;
    }
    return nonet_is_picture(head, size) ? FILE_PICTURE : FILE_TEXT;
}

/* Returns 0 or an error number. */
static int spawn(char *path, int file, int end, pid_t *child) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error) {
        return error;
    }
    error = posix_spawn_file_actions_adddup2(&actions, file, STDIN_FILENO);
    error = error ? error : posix_spawn_file_actions_adddup2(&actions, end, STDOUT_FILENO);
    error =
        error ? error : posix_spawn(child, path, &actions, NULL, (char *[]){path, NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* A companion that has stopped listening says why in its frames. */
static void send_head(int socket, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t sent = send(socket, bytes, size, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            break;
        }
        bytes += sent > 0 ? sent : 0;
        size -= sent > 0 ? sent : 0;
    }
    shutdown(socket, SHUT_WR);
}

decoder start_decoder(file_kind kind, int file, const char *head, size_t size) {
    decoder started = {.kind = kind};
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        fail("cannot start %s: %s", COMPANIONS[kind].program, strerror(errno));
    }
    char *path = find_companion(COMPANIONS[kind].program);
    started.error = path ? spawn(path, file, ends[1], &started.child) : ENOENT;
    started.socket = ends[0];
    free(path);
    close(ends[1]);
    send_head(started.socket, head, size);
    return started;
}

static bool receive(int socket, void *bytes, size_t size) {
    for (size_t filled = 0; filled < size;) {
        ssize_t got = recv(socket, (char *)bytes + filled, size - filled, 0);
        if (got == 0 || (got < 0 && errno != EINTR)) {
            return false;
        }
        filled += got > 0 ? got : 0;
    }
    return true;
}

frame next_frame(decoder *from, frame_content *content) {
    frame next;
    if (receive(from->socket, &next, sizeof next) && next.kind <= FRAME_SCAN &&
        next.size <= LARGEST_FRAME && receive(from->socket, content->bytes, next.size)) {
        content->bytes[next.size] = '\0';
        return next;
    }
    if (from->error == ENOENT) {
        snprintf(content->bytes, sizeof content->bytes, "%s", COMPANIONS[from->kind].if_missing);
    } else {
        snprintf(content->bytes, sizeof content->bytes, "%s: %s", COMPANIONS[from->kind].program,
                 from->error ? strerror(from->error)
                             : "it ended early; the file is damaged, or needs too much memory");
    }
    return (frame){.kind = FRAME_FAILURE};
}

void stop_decoder(decoder *from) {
    if (from->kind == FILE_TEXT) {
        return;
    }
    close(from->socket);
    if (!from->error) {
        kill(from->child, SIGKILL);
        waitpid(from->child, NULL, 0);
    }
    *from = (decoder){0};
}

typedef struct kept_name {
    struct kept_name *earlier;
    char text[];
} kept_name;

const char *name_of_part(const char *name, const char *part) {
    static kept_name *_Atomic latest; /* so that a leak checker sees them held */
    size_t size = strlen(name) + strlen(part) + sizeof " ()";
    kept_name *kept = allocated(malloc(sizeof *kept + size));
    snprintf(kept->text, size, "%s (%s)", name, part);
    kept->earlier = atomic_exchange(&latest, kept);
    return kept->text;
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
