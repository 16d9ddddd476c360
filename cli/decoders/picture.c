/* nonet-picture: scans a picture file. */
#include "decoders/companion.h"
#include "decoders/container.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define UNDECODED "the picture cannot be decoded: "
#define CUT_SHORT UNDECODED "the file is cut short"

static _Noreturn void answer_with_error(const GError *error) {
    if (g_error_matches(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE)) {
        give_up("this is no kind of picture that can be decoded here; WebP needs "
                "webp-pixbuf-loader installed, and HEIC heif-gdk-pixbuf");
    }
    if (g_error_matches(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY)) {
        give_up(UNDECODED "out of memory");
    }
    give_up(UNDECODED "the file is damaged or cut short%s%s", error ? ": " : "",
            error ? error->message : "");
}

static _Noreturn void answer_with(const nonet_scan *scans) {
    send_scans(scans, 0);
    finish();
}

static void refuse_if_too_large(uint64_t pixels) {
    if (pixels > NONET_MAX_PIXELS) {
        answer_with(scan_grids(
            &(nonet_picture){.width = NONET_MAX_PIXELS, .height = 2, .format = NONET_PIXELS_GREY}));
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
        give_up(CUT_SHORT);
    }
    return pixels;
}

int main(void) {
    start_companion();
    size_t size;
    const uint8_t *bytes = read_whole_file(&size);
    if (!bytes) {
        nonet_scan refused = {.refusal = NONET_REFUSAL_TOO_LARGE, .number = 1, .count = 1};
        g_snprintf(refused.message, sizeof refused.message, "the picture has more than %d MB",
                   MOST_MEGABYTES);
        answer_with(&refused);
    }
    if (size == 0) {
        give_up("the file is empty");
    }
    start_clock();
    container file = inspect_container(bytes, size);
    refuse_if_too_large(file.pixels);
    if (file.is_cut) {
        give_up(CUT_SHORT);
    }
    GdkPixbuf *pixels = decode(bytes, size);
    if (file.orientation) {
        gdk_pixbuf_set_option(pixels, "orientation", (char[]){(char)('0' + file.orientation), 0});
    }
    /* The scan finds which way is up; this puts the corners where a viewer shows them. */
    const GdkPixbuf *shown = gdk_pixbuf_apply_embedded_orientation(pixels);
    if (!shown) {
        give_up("out of memory");
    }
    answer_with(scan_grids(&(nonet_picture){.pixels = gdk_pixbuf_read_pixels(shown),
                                            .width = gdk_pixbuf_get_width(shown),
                                            .height = gdk_pixbuf_get_height(shown),
                                            .stride = gdk_pixbuf_get_rowstride(shown),
                                            .format = gdk_pixbuf_get_n_channels(shown)}));
}
