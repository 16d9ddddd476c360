/* nonet-picture: decodes the picture file on standard input, scans it, and writes a
 * picture_reading. It is a program of its own, so that `nonet` does not load gdk-pixbuf. */
#include "input/picture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdio.h>
#include <unistd.h>

static _Noreturn void answer(const picture_reading *reading) {
    fwrite(reading, sizeof *reading, 1, stdout);
    /* Freeing the pixels and unloading the decoders would only keep the command waiting. */
    _exit(fflush(stdout) != 0);
}

static _Noreturn void answer_with_error(const GError *error) {
    picture_reading reading = {0};
    if (g_error_matches(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE)) {
        g_strlcpy(reading.failure,
                  "this is no kind of picture that can be decoded here; WebP needs "
                  "webp-pixbuf-loader installed, and HEIC heif-gdk-pixbuf",
                  sizeof reading.failure);
    } else {
        g_snprintf(reading.failure, sizeof reading.failure, "the picture cannot be decoded: %s",
                   error ? error->message : "it is damaged");
    }
    answer(&reading);
}

static _Noreturn void answer_with_scan(const nonet_picture *picture) {
    picture_reading reading = {0};
    if (nonet_scan_picture(picture, NULL, &reading.scan) != NONET_OK) {
        g_strlcpy(reading.failure, "out of memory", sizeof reading.failure);
    }
    answer(&reading);
}

/* The loader calls this once it has read the header, before it decodes. */
static void refuse_if_too_large(GdkPixbufLoader *loader, int width, int height, void *unused) {
    (void)loader;
    (void)unused;
    if ((int64_t)width * height > NONET_MAX_PIXELS) {
        answer_with_scan(
            &(nonet_picture){.width = width, .height = height, .format = NONET_PIXELS_RGB});
    }
}

static void count_rows(GdkPixbufLoader *loader, int x, int y, int width, int height, int *rows) {
    (void)loader;
    (void)x;
    (void)width;
    *rows = MAX(*rows, y + height);
}

int main(void) {
    GdkPixbufLoader *loader = gdk_pixbuf_loader_new();
    g_signal_connect(loader, "size-prepared", G_CALLBACK(refuse_if_too_large), NULL);
    int rows = 0;
    g_signal_connect(loader, "area-updated", G_CALLBACK(count_rows), &rows);
    GError *error = NULL;
    guchar bytes[1 << 16];
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, stdin)) > 0;) {
        if (!gdk_pixbuf_loader_write(loader, bytes, size, &error)) {
            answer_with_error(error);
        }
    }
    if (!gdk_pixbuf_loader_close(loader, &error) || !gdk_pixbuf_loader_get_pixbuf(loader)) {
        answer_with_error(error);
    }
    /* Some decoders take a file that stops half-way, and leave the rest of the pixels unset. */
    if (rows > 0 && rows < gdk_pixbuf_get_height(gdk_pixbuf_loader_get_pixbuf(loader))) {
        answer(&(picture_reading){.failure = "the picture cannot be decoded: the file ends early"});
    }
    /* The scan finds which way is up; this only puts the corners where a viewer shows them. */
    const GdkPixbuf *shown =
        gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader));
    if (!shown) {
        answer(&(picture_reading){.failure = "out of memory"});
    }
    answer_with_scan(&(nonet_picture){.pixels = gdk_pixbuf_read_pixels(shown),
                                      .width = gdk_pixbuf_get_width(shown),
                                      .height = gdk_pixbuf_get_height(shown),
                                      .stride = gdk_pixbuf_get_rowstride(shown),
                                      .format = gdk_pixbuf_get_n_channels(shown)});
}
