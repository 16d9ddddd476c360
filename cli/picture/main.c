/* nonet-picture: decodes the picture file on standard input, and writes the nonet_scan of each
 * grid, as its very bytes. It is a program of its own, so that `nonet` does not load gdk-pixbuf. */
#include "picture/container.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <nonet.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

enum { MOST_MEGABYTES = 200, MOST_SECONDS = 60 };

#define UNDECODED "the picture cannot be decoded: "
#define CUT_SHORT UNDECODED "the file is cut short"

static _Noreturn void answer(const nonet_scan *scans) {
    fwrite(scans, sizeof *scans, MAX(scans->count, 1), stdout);
    /* Freeing the pixels and unloading the decoders would only keep the command waiting. */
    _exit(fflush(stdout) != 0);
}

static _Noreturn G_GNUC_PRINTF(2, 3) void refuse(nonet_refusal cause, const char *format, ...) {
    nonet_scan scan = {.refusal = cause, .count = cause ? 1 : 0};
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(scan.message, sizeof scan.message, format, arguments);
    va_end(arguments);
    answer(&scan);
}

static _Noreturn void answer_with_error(const GError *error) {
    if (g_error_matches(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE)) {
        refuse(NONET_REFUSAL_NONE, "this is no kind of picture that can be decoded here; WebP "
                                   "needs webp-pixbuf-loader installed, and HEIC heif-gdk-pixbuf");
    }
    if (g_error_matches(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY)) {
        refuse(NONET_REFUSAL_NONE, UNDECODED "out of memory");
    }
    refuse(NONET_REFUSAL_NONE, UNDECODED "the file is damaged or cut short%s%s", error ? ": " : "",
           error ? error->message : "");
}

static _Noreturn void answer_with_scans(const nonet_picture *picture) {
    static nonet_scan scans[NONET_MAX_GRIDS];
    if (nonet_scan_grids(picture, NULL, scans, NONET_MAX_GRIDS) != NONET_OK) {
        refuse(NONET_REFUSAL_NONE, "out of memory");
    }
    answer(scans);
}

static void refuse_if_too_large(uint64_t pixels) {
    if (pixels > NONET_MAX_PIXELS) {
        answer_with_scans(
            &(nonet_picture){.width = NONET_MAX_PIXELS, .height = 2, .format = NONET_PIXELS_GREY});
    }
}

/* The loader calls this once it has read the header. */
static void check_size(GdkPixbufLoader *loader, int width, int height, void *unused) {
    (void)loader;
    (void)unused;
    refuse_if_too_large((uint64_t)width * height);
}

static void count_rows(GdkPixbufLoader *loader, int x, int y, int width, int height, int *rows) {
    (void)loader;
    (void)x;
    (void)width;
    *rows = MAX(*rows, y + height);
}

/* A decoder cannot be interrupted, so a thread ends the program when `nonet` has gone, which hangs
 * up on standard output, or when time is up. */
static void *watch(void *unused) {
    (void)unused;
    struct pollfd parent = {.fd = STDOUT_FILENO};
    if (poll(&parent, 1, MOST_SECONDS * 1000) == 0) {
        refuse(NONET_REFUSAL_NONE, "the picture was not decoded in %d seconds", MOST_SECONDS);
    }
    _exit(1);
}

static uint8_t *read_file(size_t *size) {
    const size_t most = (size_t)MOST_MEGABYTES * 1000000;
    uint8_t *bytes = NULL;
    *size = 0;
    for (size_t room = 1 << 20; !feof(stdin) && !ferror(stdin); room = MIN(2 * room, most + 1)) {
        bytes = g_try_realloc(bytes, room);
        if (!bytes) {
            refuse(NONET_REFUSAL_NONE, "out of memory");
        }
        *size += fread(bytes + *size, 1, room - *size, stdin);
        if (*size > most) {
            refuse(NONET_REFUSAL_TOO_LARGE, "the picture has more than %d MB", MOST_MEGABYTES);
        }
    }
    return bytes;
}

static GdkPixbuf *decode(const uint8_t *bytes, size_t size) {
    GdkPixbufLoader *loader = gdk_pixbuf_loader_new();
    g_signal_connect(loader, "size-prepared", G_CALLBACK(check_size), NULL);
    int rows = 0;
    g_signal_connect(loader, "area-updated", G_CALLBACK(count_rows), &rows);
    GError *error = NULL;
    if (!gdk_pixbuf_loader_write(loader, bytes, size, &error) ||
        !gdk_pixbuf_loader_close(loader, &error) || !gdk_pixbuf_loader_get_pixbuf(loader)) {
        answer_with_error(error);
    }
    GdkPixbuf *pixels = gdk_pixbuf_loader_get_pixbuf(loader);
    if (rows > 0 && rows < gdk_pixbuf_get_height(pixels)) {
        refuse(NONET_REFUSAL_NONE, CUT_SHORT);
    }
    return pixels;
}

int main(void) {
    size_t size;
    const uint8_t *bytes = read_file(&size);
    if (size == 0) {
        refuse(NONET_REFUSAL_NONE, "the file is empty");
    }
    if (!g_thread_try_new("watch", watch, NULL, NULL)) {
        refuse(NONET_REFUSAL_NONE, "out of memory");
    }
    container file = inspect_container(bytes, size);
    refuse_if_too_large(file.pixels);
    if (file.is_cut) {
        refuse(NONET_REFUSAL_NONE, CUT_SHORT);
    }
    GdkPixbuf *pixels = decode(bytes, size);
    if (file.orientation) {
        gdk_pixbuf_set_option(pixels, "orientation", (char[]){(char)('0' + file.orientation), 0});
    }
    /* The scan finds which way is up; this puts the corners where a viewer shows them. */
    const GdkPixbuf *shown = gdk_pixbuf_apply_embedded_orientation(pixels);
    if (!shown) {
        refuse(NONET_REFUSAL_NONE, "out of memory");
    }
    answer_with_scans(&(nonet_picture){.pixels = gdk_pixbuf_read_pixels(shown),
                                       .width = gdk_pixbuf_get_width(shown),
                                       .height = gdk_pixbuf_get_height(shown),
                                       .stride = gdk_pixbuf_get_rowstride(shown),
                                       .format = gdk_pixbuf_get_n_channels(shown)});
}
